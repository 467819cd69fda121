#include "games/dive/caves/tiled/tilesets.hpp"

#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "games/dive/caves/tiled/document.hpp"

namespace clew::dive::tiled {
namespace {

using core::Json;

constexpr uint32_t kFlippedX = 1U << 31;
constexpr uint32_t kFlippedY = 1U << 30;
constexpr uint32_t kTransposed = 1U << 29;
constexpr uint32_t kNumber = (1U << 28) - 1;

}  // namespace

core::Error missingFile(const std::string& path) {
  return core::Error(
      N_("it needs the file {0}. Keep that beside the map; for a browser, export the map from Tiled with "
         "Embed tilesets and Detach templates turned on in the preferences"),
      core::quote(path));
}

Tilesets::Tilesets(const Json& map) {
  for (const Json& tileset : listOr(map, "tilesets")) {
    const int64_t first = core::integerField(tileset, "firstgid", 0, kNumber);
    tilesets_[first] = &tileset;
    if (!tileset.contains("tiles")) continue;
    // Before version 1.2, Tiled wrote them as one object, by their numbers.
    for (const auto& tile : tileset["tiles"].items()) {
      const int64_t id = tile.value().contains("id") ? core::integerField(tile.value(), "id", 0, kNumber)
                                                     : core::parseInteger<int32_t>(tile.key()).value_or(0);
      entries_[first + id] = &tile.value();
    }
  }
}

const Json* Tilesets::tilesetOf(uint32_t tile) const {
  const auto after = tilesets_.upper_bound(tile & kNumber);
  return after == tilesets_.begin() ? nullptr : std::prev(after)->second;
}

std::optional<core::Error> Tilesets::faultOf(uint32_t tile) const {
  const Json* tileset = tilesetOf(tile);
  if (tileset == nullptr || !tileset->contains("source")) return std::nullopt;
  return missingFile(textOr(*tileset, "source"));
}

const Json* Tilesets::entryOf(uint32_t tile) const {
  const auto found = entries_.find(tile & kNumber);
  return found == entries_.end() ? nullptr : found->second;
}

std::vector<std::vector<Pixels>> Tilesets::shapesOf(uint32_t tile, Pixels cell) const {
  const Json* entry = entryOf(tile);
  const Json* tileset = tilesetOf(tile);
  if (entry == nullptr || tileset == nullptr || !entry->contains("objectgroup")) return {};
  Pixels size{numberOr(*entry, "imagewidth", numberOr(*tileset, "tilewidth", cell.x)),
              numberOr(*entry, "imageheight", numberOr(*tileset, "tileheight", cell.y))};
  if ((tile & kTransposed) != 0) std::swap(size.x, size.y);
  // A tile stands on the bottom left corner of its cell.
  Pixels corner{0, cell.y - size.y};
  if (tileset->contains("tileoffset"))
    corner = corner +
             Pixels{numberOr((*tileset)["tileoffset"], "x", 0), numberOr((*tileset)["tileoffset"], "y", 0)};

  std::vector<std::vector<Pixels>> shapes;
  for (const Json& object : listOr((*entry)["objectgroup"], "objects")) {
    if (has(object, "point")) continue;
    for (Pixels& p : shapes.emplace_back(outlineOf(object, {}))) {
      if ((tile & kTransposed) != 0) std::swap(p.x, p.y);
      p = corner +
          Pixels{(tile & kFlippedX) != 0 ? size.x - p.x : p.x, (tile & kFlippedY) != 0 ? size.y - p.y : p.y};
    }
  }
  return shapes;
}

}  // namespace clew::dive::tiled
