// The walls that a point rests against.
#pragma once

#include "terrain/terrain.hpp"

namespace clew::rope::detail {

/// Rounding to whole units keeps the end a little off what it rests on. Within this many
/// units, it counts as touching.
inline constexpr int64_t kTouch = 3;

template <class Visit>
bool anyWallTouching(const Terrain& walls, Point p, Visit visit) {
  const Box near{shifted(p, {-kTouch, -kTouch}), shifted(p, {kTouch, kTouch})};
  return walls.anyEdge(near, [&](const Edge& edge) {
    if (edge.buried || cross(edge.a, edge.b, p) > 0) return false;
    const Point foot = nearestAlong(edge.a, edge.b, footOn(edge.a, edge.b, p));
    return squaredDistance(p, foot) <= kTouch * kTouch && visit(edge);
  });
}

/// Visits them in a fixed order, however the terrain came to be as it is.
template <class Visit>
void forWallsTouching(const Terrain& walls, Point p, Visit visit) {
  anyWallTouching(walls, p, [&](const Edge& wall) {
    if (!walls.changed(rockOf(wall.id))) visit(wall);
    return false;
  });
  // The changed come in any order, so each round finds the one with the next id. A point touches very few.
  for (CornerId least = 0; walls.hasChanged();) {
    const Edge* next = nullptr;
    anyWallTouching(walls, p, [&](const Edge& wall) {
      if (walls.changed(rockOf(wall.id)) && wall.id >= least && (next == nullptr || wall.id < next->id))
        next = &wall;
      return false;
    });
    if (next == nullptr) break;
    least = next->id + 1;
    visit(*next);
  }
}

/// The free point along a wall that is nearest to a point behind it.
inline std::optional<Point> footOutside(const Edge& wall, Point behind) {
  if (cross(wall.a, wall.b, behind) <= 0) return std::nullopt;
  for (const Point p : latticeAround(wall.a, wall.b, footOn(wall.a, wall.b, behind))) {
    if (cross(wall.a, wall.b, p) <= 0) return inRange(p) ? std::optional(p) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace clew::rope::detail
