#include "ui/input/swipes.hpp"

namespace clew::ui {
namespace {

constexpr float kShortest = 16;
/// How many times longer the leading axis must be. A long or finished stroke needs no such lead.
constexpr float kClearLead = 1.5F;
constexpr float kLong = 70;

std::optional<core::Direction> directionOf(Vec travel, bool lifted) {
  const float most = std::max(std::abs(travel.x), std::abs(travel.y));
  const float least = std::min(std::abs(travel.x), std::abs(travel.y));
  if (most < kShortest || (most < least * kClearLead && most < kLong && !lifted)) return std::nullopt;
  if (most == std::abs(travel.x)) return travel.x > 0 ? core::Direction::Right : core::Direction::Left;
  return travel.y > 0 ? core::Direction::Down : core::Direction::Up;
}

}  // namespace

std::optional<Swipes::Swipe> Swipes::read(const Event& event) {
  if (event.kind == Event::Kind::PointerDown) strokes_[event.pointer] = {event.at, event.at, {}};
  const auto stroke = strokes_.find(event.pointer);
  if (stroke == strokes_.end()) return std::nullopt;
  std::optional<Swipe> swipe;
  if (event.kind == Event::Kind::PointerMove || event.kind == Event::Kind::PointerUp) {
    swipe = follow(stroke->second, event.at, event.lifts() && !stroke->second.last);
  }
  if (event.lifts()) strokes_.erase(stroke);
  return swipe;
}

void Swipes::forgetDirections() {
  for (auto& stroke : strokes_) stroke.second.last.reset();
}

std::optional<Swipes::Swipe> Swipes::follow(Stroke& stroke, Vec at, bool lifted) const {
  if (stroke.last && mode_ == Mode::OneAStroke) return std::nullopt;
  const std::optional<core::Direction> direction = directionOf(at - stroke.anchor, lifted);
  if (!direction) return std::nullopt;
  // The anchor trails the finger, so that the next turn is measured from the bend.
  stroke.anchor = at;
  if (direction == stroke.last) return std::nullopt;
  stroke.last = direction;
  return Swipe{*direction, stroke.origin};
}

}  // namespace clew::ui
