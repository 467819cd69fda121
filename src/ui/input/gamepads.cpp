#include "ui/input/gamepads.hpp"

#include "ui/input/bindings.hpp"

namespace clew::ui {
namespace {

constexpr std::array kStickKeys{"StickUp", "StickRight", "StickDown", "StickLeft"};
/// A stick at rest may lean this far.
constexpr float kDeadZone = 0.2F;
constexpr float kPressed = 0.55F;
constexpr float kReleased = 0.35F;
constexpr float kFirstRepeat = 0.4F;
constexpr float kNextRepeat = 0.09F;

Vec beyondDeadZone(Vec stick) {
  return unit(stick) * std::clamp((length(stick) - kDeadZone) / (0.9F - kDeadZone), 0.F, 1.F);
}

/// A direction is kept until another clearly leads, so that a diagonal does not flutter.
std::optional<core::Direction> leaningOf(Vec stick, std::optional<core::Direction> last) {
  const float kept = last ? dot(stick, toVec(*last)) : 0;
  for (const core::Direction way : core::kDirections) {
    const float along = dot(stick, toVec(way));
    if (along > kPressed && along > kept + 0.2F && along >= std::abs(cross(stick, toVec(way)))) return way;
  }
  return kept > kReleased ? last : std::nullopt;
}

}  // namespace

void Gamepads::add(std::vector<Event>& events, const Pad& pad, const char* code, bool down) {
  std::optional<Key> key = findKey(code);
  if (!key) return;
  key->hand = pad.hand;
  events.push_back({down ? Event::Kind::KeyDown : Event::Kind::KeyUp, Device::Gamepad, *key});
  if (down && key->direction()) {
    held_ = {Event::Kind::KeyRepeat, Device::Gamepad, *key};
    untilRepeat_ = kFirstRepeat;
  } else if (held_ && held_->key.code == code) {
    held_.reset();
  }
}

std::vector<Event> Gamepads::read(int id, std::optional<PadState> state) {
  const bool leftTaken =
      std::any_of(pads_.begin(), pads_.end(), [](const auto& p) { return p.second.hand == Hand::Left; });
  Pad& pad = pads_.try_emplace(id, Pad{leftTaken ? Hand::Right : Hand::Left}).first->second;
  const PadState now = state.value_or(PadState{});
  std::vector<Event> events;
  for (size_t button = 0; button < kPadButtons.size(); ++button) {
    if (((now.buttons ^ pad.state.buttons) >> button & 1) != 0)
      add(events, pad, kPadButtons[button], (now.buttons >> button & 1) != 0);
  }
  if (const std::optional<core::Direction> leaning = leaningOf(now.stick, pad.leaning);
      leaning != pad.leaning) {
    if (pad.leaning) add(events, pad, kStickKeys[static_cast<size_t>(*pad.leaning)], false);
    if (leaning) add(events, pad, kStickKeys[static_cast<size_t>(*leaning)], true);
    pad.leaning = leaning;
  }
  if (beyondDeadZone(now.stick) != beyondDeadZone(pad.state.stick))
    events.push_back({.kind = Event::Kind::Stick,
                      .device = Device::Gamepad,
                      .key = {.code = {}, .hand = pad.hand},
                      .at = beyondDeadZone(now.stick)});
  pad.state = now;
  if (!state) pads_.erase(id);
  return events;
}

std::optional<Event> Gamepads::repeat(float seconds) {
  untilRepeat_ -= seconds;
  if (!held_ || untilRepeat_ > 0) return std::nullopt;
  untilRepeat_ = kNextRepeat;
  return held_;
}

}  // namespace clew::ui
