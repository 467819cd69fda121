#pragma once

#include <map>

#include "core/error.hpp"
#include "games/dive/caves/tiled/shapes.hpp"

namespace clew::dive::tiled {

/// What a map's tilesets say of each tile. The map must outlive it.
class Tilesets {
 public:
  explicit Tilesets(const core::Json& map);

  /// Each of these takes a tile's number in the map, which may have flags for flipping.

  /// Why nothing is known of the tile, if its tileset could not be reached.
  std::optional<core::Error> faultOf(uint32_t tile) const;
  /// The tile's own entry, with its class and its properties, or null.
  const core::Json* entryOf(uint32_t tile) const;
  /// Its collision shapes, flipped as it is, from the top left corner of its cell.
  std::vector<std::vector<Pixels>> shapesOf(uint32_t tile, Pixels cell) const;

 private:
  const core::Json* tilesetOf(uint32_t tile) const;

  /// Both by the number in the map.
  std::map<int64_t, const core::Json*> tilesets_;
  std::map<int64_t, const core::Json*> entries_;
};

/// Says which file is missing, and what to do.
core::Error missingFile(const std::string& path);

}  // namespace clew::dive::tiled
