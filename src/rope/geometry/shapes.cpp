#include <clew/rope/world.hpp>

#include "geometry/rotation.hpp"

namespace clew::rope {

using namespace detail;

Polygon box(Point corner, Point opposite) {
  return {corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}};
}

Polygon circle(Point centre, int32_t radius, int sides) {
  requireInRange(centre);
  requireBetween("radius", radius, 1, kMaxCoordinate - extent(between({}, centre)));
  requireBetween("sides", sides, 3, 1 << 16);
  // Rounding must not crowd a small circle's vertices, or it could not be turned.
  const int64_t count = std::min<int64_t>(sides, std::max(radius, 4));
  Polygon ring;
  for (int64_t i = 0; i < count; ++i) {
    ring.push_back(shifted(centre, Rotation(angleOf((i << 32) / count))({radius, 0})));
  }
  return ring;
}

Rock room(Polygon inside, int32_t thickness) {
  requireBetween("thickness", thickness, 1, kMaxCoordinate);
  requireBetween("the number of a room's corners", static_cast<int64_t>(inside.size()), 3, INT64_MAX);
  Box bounds = kNoBox;
  for (const Point p : inside) bounds = bounds.with(p);
  bounds = bounds.grown(thickness);
  return {.outline = box(bounds.low, bounds.high), .holes = {std::move(inside)}};
}

std::vector<Polygon> tiles(const TileGrid& grid, const std::function<bool(int, int)>& solid) {
  constexpr int kMostTiles = 1 << 24;
  requireInRange(grid.origin);
  requireBetween("columns", grid.columns, 0, kMostTiles);
  requireBetween("rows", grid.rows, 0, kMostTiles / std::max(grid.columns, 1));
  requireBetween("size", grid.size, 1, kMaxCoordinate);
  const auto corner = [&](int column, int row) {
    const Vec place = between({}, grid.origin) + Vec{column, row} * grid.size;
    requireBetween("the grid's far corner", extent(place), 0, kMaxCoordinate);
    return shifted({}, place);
  };

  std::vector<Polygon> rocks;
  std::vector<size_t> lastFrom(static_cast<size_t>(grid.columns),
                               SIZE_MAX);  // the last box to start in a column
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const int first = column;
      while (column < grid.columns && solid(column, row)) ++column;
      if (column == first) continue;
      size_t& above = lastFrom[static_cast<size_t>(first)];
      if (above != SIZE_MAX && rocks[above][2] == corner(column, row)) {
        rocks[above] = box(rocks[above][0], corner(column, row + 1));
      } else {
        above = rocks.size();
        rocks.push_back(box(corner(first, row), corner(column, row + 1)));
      }
    }
  }
  return rocks;
}

}  // namespace clew::rope
