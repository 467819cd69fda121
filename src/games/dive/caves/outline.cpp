#include "games/dive/caves/outline.hpp"

#include <algorithm>

namespace clew::dive {
namespace {

/// Halves go away from zero, as they do when a map is read.
int32_t roundedRatio(int64_t top, int64_t bottom) {
  return static_cast<int32_t>((2 * top + (top < 0 ? -bottom : bottom)) / (2 * bottom));
}

}  // namespace

Bounds boundsOfPlaces(std::span<const Fixed2> places) {
  Bounds box{places.front(), places.front()};
  for (const Fixed2 place : places) {
    box.low = {std::min(box.low.x, place.x), std::min(box.low.y, place.y)};
    box.high = {std::max(box.high.x, place.x), std::max(box.high.y, place.y)};
  }
  return box;
}

std::vector<Fixed2> simplified(const std::vector<Fixed2>& ring, int32_t tolerance) {
  std::vector<Fixed2> kept{ring.front()};
  for (size_t first = 0, last = 2; last <= ring.size(); ++last) {
    const Fixed2 end = ring[last % ring.size()];
    const bool strays = std::any_of(&ring[first + 1], ring.data() + last, [&](Fixed2 corner) {
      return !isWithin(nearestOn(ring[first], end, corner), corner, tolerance);
    });
    if (strays) kept.push_back(ring[first = last - 1]);
  }
  return kept;
}

int64_t doubleArea(const std::vector<Fixed2>& ring) {
  int64_t sum = 0;
  for (size_t i = 0; i < ring.size(); ++i)
    sum += core::dot({-ring[i].y, ring[i].x}, ring[(i + 1) % ring.size()]);
  return sum;
}

int32_t toGrid(int32_t units, int32_t grid) { return roundedRatio(int64_t{units} * grid, kMetre); }

int32_t fromGrid(int32_t steps, int32_t grid) { return roundedRatio(int64_t{steps} * kMetre, grid); }

}  // namespace clew::dive
