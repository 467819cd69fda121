#pragma once

#include <span>
#include <vector>

#include "games/dive/rules/units.hpp"

namespace clew::dive {

/// A box with upright sides.
struct Bounds {
  Fixed2 low;
  Fixed2 high;

  Fixed2 size() const { return high - low; }
  Fixed2 centre() const { return core::scaled(low + high, 1, 2); }
  bool overlaps(const Bounds& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
};

/// There must be at least one place.
Bounds boundsOfPlaces(std::span<const Fixed2> places);

/// A closed outline without the corners that it would pass within `tolerance` of anyway.
std::vector<Fixed2> simplified(const std::vector<Fixed2>& ring, int32_t tolerance);

/// Twice its area, which is positive if it runs clockwise on the screen.
int64_t doubleArea(const std::vector<Fixed2>& ring);

/// A length as the nearest whole number of steps, of which a metre has `grid`, and back.
int32_t toGrid(int32_t units, int32_t grid);
int32_t fromGrid(int32_t steps, int32_t grid);

}  // namespace clew::dive
