#pragma once

#include <vector>

#include "core/json.hpp"

namespace clew::dive::tiled {

/// All the tile layers of a map together may have this many cells.
constexpr int64_t kMostCells = 4'000'000;

/// A painted cell of a tile layer.
struct Cell {
  int32_t x;
  int32_t y;
  /// The tile's number in the map, with Tiled's flags for flipping in its highest bits.
  uint32_t tile;
};

/// Decodes a layer in any encoding but Zstandard, with or without chunks. It takes the layer's size from
/// `cellsLeft`, and throws past that.
std::vector<Cell> cellsOf(const core::Json& layer, int64_t& cellsLeft);

}  // namespace clew::dive::tiled
