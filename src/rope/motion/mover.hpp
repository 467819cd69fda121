// Moves one rock for some ropes, as far as they all allow.
#pragma once

#include "state.hpp"

namespace clew::rope::detail {

struct Move {
  uint32_t rock;
  std::shared_ptr<const Model> model;
  /// These have the same anchor. It travels in a straight line, while the rock turns steadily about it.
  Placement from;
  Point to;
  Angle turn;
};

struct Stopped {
  Stop why = Stop::None;
  size_t rope = 0;
};

/// Throws Error, before any change, if the rock would go out of range or cannot be turned.
Stopped moveRock(std::span<RopeState* const> ropes, const Move& move);

/// Returns the first rope that the new rock would lie on, and then adds it for none.
std::optional<size_t> addRock(std::span<RopeState* const> ropes, const Body& body);

}  // namespace clew::rope::detail
