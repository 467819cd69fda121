#include "games/common/controls.hpp"

#include <array>

#include "core/message.hpp"

namespace clew::games {
namespace {

using ui::Action;
using ui::Control;
using ui::Hand;

constexpr std::array<Control, 19> kControls{{
    {"up", N_("Up"), Action::Up, Hand::Left, "KeyW", ""},
    {"left", N_("Left"), Action::Left, Hand::Left, "KeyA", ""},
    {"down", N_("Down"), Action::Down, Hand::Left, "KeyS", ""},
    {"right", N_("Right"), Action::Right, Hand::Left, "KeyD", ""},
    {"up2", N_("Up (red)"), Action::Up, Hand::Right, "ArrowUp", ""},
    {"left2", N_("Left (red)"), Action::Left, Hand::Right, "ArrowLeft", ""},
    {"down2", N_("Down (red)"), Action::Down, Hand::Right, "ArrowDown", ""},
    {"right2", N_("Right (red)"), Action::Right, Hand::Right, "ArrowRight", ""},
    {"hook", N_("Hook"), kHook, Hand::Left, "Space", "PadA"},
    {"reel", N_("Reel"), kReel, Hand::Left, "KeyR", "PadB", "PadRT"},
    {"hook2", N_("Hook (second diver)"), kHook, Hand::Right, "Period", ""},
    {"reel2", N_("Reel (second diver)"), kReel, Hand::Right, "Comma", ""},
    {"undo", N_("Undo"), Action::Undo, Hand::Left, "KeyZ", "PadX"},
    {"hint", N_("Hint"), kHint, Hand::Left, "KeyE", "PadY"},
    {"autoplay", N_("Autoplay"), kAutoplay, Hand::Left, "KeyF", "PadRB"},
    {"new", N_("New game"), Action::New, Hand::Right, "KeyN", "PadLB"},
    {"pause", N_("Pause"), Action::Pause, Hand::Right, "KeyP", ""},
    {"mute", N_("Mute all"), Action::Mute, Hand::Right, "KeyM", ""},
    {"help", N_("How to play"), Action::Help, Hand::Right, "KeyH", "PadBack"},
}};

}  // namespace

std::span<const Control> controls() { return kControls; }

}  // namespace clew::games
