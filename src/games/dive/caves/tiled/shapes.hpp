#pragma once

#include <vector>

#include "core/json.hpp"
#include "games/dive/rules/units.hpp"

namespace clew::dive::tiled {

struct Pixels {
  double x = 0;
  double y = 0;

  friend Pixels operator+(Pixels a, Pixels b) { return {a.x + b.x, a.y + b.y}; }
  friend bool operator==(Pixels, Pixels) = default;
};

/// Whether an object is marked as this kind, such as "point".
bool has(const core::Json& object, const char* mark);

/// Places that are given from an object's origin, turned and moved as the object is, in a layer at `offset`.
std::vector<Pixels> placed(const core::Json& object, Pixels offset, std::vector<Pixels> places);
/// The outline of a polygon, a rectangle, an ellipse or a capsule in such a layer.
std::vector<Pixels> outlineOf(const core::Json& object, Pixels offset);

/// One tile is one metre. It throws for a place beyond a cave's limits.
Fixed2 toCave(Pixels at, Pixels tile);
rope::Polygon toCave(const std::vector<Pixels>& outline, Pixels tile);

}  // namespace clew::dive::tiled
