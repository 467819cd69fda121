#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/message.hpp"

namespace clew::core {

/// Clockwise from up, with y pointing down. Records store these values.
enum class Direction : uint8_t { Up, Right, Down, Left };

inline constexpr std::array kDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

/// `direction` after this many clockwise quarter turns; negative ones go the other way.
constexpr Direction turned(Direction direction, int quarters) {
  return static_cast<Direction>((static_cast<int>(direction) + quarters) & 3);
}

constexpr Direction opposite(Direction direction) { return turned(direction, 2); }

constexpr int stepX(Direction direction) {
  return (direction == Direction::Right ? 1 : 0) - (direction == Direction::Left ? 1 : 0);
}

constexpr int stepY(Direction direction) {
  return (direction == Direction::Down ? 1 : 0) - (direction == Direction::Up ? 1 : 0);
}

constexpr std::string_view name(Direction direction) {
  return std::array{"up", "right", "down", "left"}[static_cast<size_t>(direction)];
}

/// The direction as a translatable word, for use inside a sentence.
inline Message wordFor(Direction direction) {
  return std::array{N_("up"), N_("right"), N_("down"), N_("left")}[static_cast<size_t>(direction)];
}

}  // namespace clew::core
