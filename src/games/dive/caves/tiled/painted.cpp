#include "games/dive/caves/tiled/painted.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "games/dive/caves/tiled/document.hpp"

namespace clew::dive::tiled {
namespace {

/// What one tile makes: its shapes, or with none, its whole cell.
struct Stamp {
  std::optional<Kind> kind;
  std::vector<std::vector<Pixels>> shapes;
};

Stamp stampOf(uint32_t tile, std::optional<Kind> usual, const Tilesets& tilesets, Pixels cell) {
  const core::Json* entry = tilesets.entryOf(tile);
  const std::optional<Kind> own = entry == nullptr ? std::nullopt : solidNamed(classOf(*entry));
  Stamp stamp{own ? own : usual, {}};
  if (!stamp.kind) return stamp;
  if (const std::optional<core::Error> fault = tilesets.faultOf(tile)) throw core::Error(*fault);
  stamp.shapes = tilesets.shapesOf(tile, cell);
  const std::array<Pixels, 4> whole{{{0, 0}, {cell.x, 0}, cell, {0, cell.y}}};
  if (stamp.shapes.size() == 1 &&
      std::is_permutation(whole.begin(), whole.end(), stamp.shapes[0].begin(), stamp.shapes[0].end()))
    stamp.shapes.clear();
  return stamp;
}

/// In whole cells.
std::vector<rope::Polygon> merged(const std::vector<Cell>& cells) {
  rope::Point low{INT32_MAX, INT32_MAX};
  rope::Point high{INT32_MIN, INT32_MIN};
  for (const Cell& cell : cells) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
  }
  const rope::TileGrid grid{high.x - low.x + 1, high.y - low.y + 1, 1, low};
  if (int64_t{grid.columns} * grid.rows > kMostCells)
    throw core::Error(N_("the map has more than {0} cells of tiles"), kMostCells);
  const auto indexOf = [&](int64_t column, int64_t row) {
    return static_cast<size_t>(row * grid.columns + column);
  };
  std::vector<bool> solid(indexOf(0, grid.rows));
  for (const Cell& cell : cells) solid[indexOf(cell.x - low.x, cell.y - low.y)] = true;
  return rope::tiles(grid, [&](int column, int row) -> bool { return solid[indexOf(column, row)]; });
}

}  // namespace

std::optional<Kind> solidNamed(std::string_view name) {
  const Species* species = findSpecies(plain(name));
  return species != nullptr && species->kind < Kind::Gate ? std::optional(species->kind) : std::nullopt;
}

std::vector<Thing> rockOf(std::span<const Cell> cells, std::optional<Kind> usual, const Tilesets& tilesets,
                          Placement placement) {
  std::vector<Thing> rocks;
  size_t corners = 0;
  const auto add = [&](Kind kind, std::vector<Pixels> outline, Pixels at) {
    corners += outline.size();
    if (corners > kMostCorners) throw core::Error(N_("its shapes have more than {0} corners"), kMostCorners);
    for (Pixels& corner : outline) corner = corner + at + placement.offset;
    rocks.push_back({kind, {}, toCave(outline, placement.tile)});
  };
  const auto inPixels = [&](int32_t x, int32_t y) {
    return Pixels{x * placement.tile.x, y * placement.tile.y};
  };

  std::map<uint32_t, Stamp> stamps;
  std::map<Kind, std::vector<Cell>> wholeCells;
  for (const Cell& cell : cells) {
    if (!stamps.contains(cell.tile)) stamps[cell.tile] = stampOf(cell.tile, usual, tilesets, placement.tile);
    const Stamp& stamp = stamps[cell.tile];
    if (stamp.kind && stamp.shapes.empty()) wholeCells[*stamp.kind].push_back(cell);
    for (const std::vector<Pixels>& shape : stamp.shapes) add(*stamp.kind, shape, inPixels(cell.x, cell.y));
  }
  for (const auto& [kind, painted] : wholeCells) {
    for (const rope::Polygon& box : merged(painted)) {
      std::vector<Pixels> outline;
      for (const rope::Point corner : box) outline.push_back(inPixels(corner.x, corner.y));
      add(kind, std::move(outline), {});
    }
  }
  return rocks;
}

}  // namespace clew::dive::tiled
