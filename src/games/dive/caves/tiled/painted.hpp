#pragma once

#include "games/dive/caves/tiled/cells.hpp"
#include "games/dive/caves/tiled/tilesets.hpp"
#include "games/dive/rules/cave.hpp"

namespace clew::dive::tiled {

/// Rock, marble or timber, if that is the name.
std::optional<Kind> solidNamed(std::string_view name);

/// Where a tile layer lies in the map, and how large the map's tiles are.
struct Placement {
  Pixels offset;
  Pixels tile;
};

/// The rock that a layer's cells make. A tile with no solid class of its own is of the kind `usual`, and is
/// left out if there is none. Whole cells are merged into rectangles.
std::vector<Thing> rockOf(std::span<const Cell> cells, std::optional<Kind> usual, const Tilesets& tilesets,
                          Placement placement);

}  // namespace clew::dive::tiled
