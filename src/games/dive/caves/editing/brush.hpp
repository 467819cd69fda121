#pragma once

#include <span>

#include "games/dive/caves/outline.hpp"
#include "games/dive/rules/cave.hpp"

namespace clew::dive {

/// The editor draws on a grid with this many steps to a metre, which keeps a cave's link short.
constexpr int32_t kEditorGrid = 20;

/// All that lies within `radius` of a path, which may be a single point.
struct Stroke {
  std::span<const Fixed2> path;
  int32_t radius = 0;
};

/// The box round the rock, in steps of the grid, if the cave is dug out of one block.
std::optional<Bounds> blockOf(const Cave& cave);

/// These two replace the rocks that the stroke touches, so the indices of things change. Gates keep their
/// order. A cave that is dug out of one block of rock gets more rock where the stroke comes near its edge.
void dig(Cave& cave, Stroke stroke);
void fill(Cave& cave, Stroke stroke, Kind material);

}  // namespace clew::dive
