#include "ui/input.hpp"

#include <array>

namespace clew::ui {
namespace {

template <class... Actions>
constexpr Key bind(std::string_view code, Hand hand, Actions... actions) {
  return {code, hand, ((1U << static_cast<int>(actions)) | ...)};
}

constexpr std::array kKeys{
    bind("KeyW", Hand::Left, Action::Up),
    bind("KeyD", Hand::Left, Action::Right),
    bind("KeyS", Hand::Left, Action::Down),
    bind("KeyA", Hand::Left, Action::Left),
    bind("ArrowUp", Hand::Right, Action::Up),
    bind("ArrowRight", Hand::Right, Action::Right),
    bind("ArrowDown", Hand::Right, Action::Down),
    bind("ArrowLeft", Hand::Right, Action::Left),
    bind("Space", Hand::Left, Action::Confirm, Action::Hook),
    bind("Enter", Hand::Right, Action::Confirm),
    bind("NumpadEnter", Hand::Right, Action::Confirm),
    bind("Escape", Hand::Left, Action::Back, Action::Pause),
    bind("KeyP", Hand::Right, Action::Pause),
    bind("Tab", Hand::Left, Action::Next),
    bind("Shift+Tab", Hand::Left, Action::Previous),
    bind("KeyZ", Hand::Left, Action::Undo),
    bind("KeyU", Hand::Right, Action::Undo),
    bind("Backspace", Hand::Right, Action::Undo),
    bind("KeyN", Hand::Right, Action::New),
    bind("KeyR", Hand::Left, Action::Reel),
    bind("KeyM", Hand::Right, Action::Mute),
    bind("KeyH", Hand::Right, Action::Help),
    bind("F1", Hand::Left, Action::Help),
};

}  // namespace

std::optional<core::Direction> Key::direction() const {
  for (const core::Direction way : core::kDirections) {
    if (means(static_cast<Action>(way))) return way;
  }
  return std::nullopt;
}

std::optional<Key> findKey(std::string_view code) {
  for (const Key& key : kKeys) {
    if (key.code == code) return key;
  }
  return std::nullopt;
}

}  // namespace clew::ui
