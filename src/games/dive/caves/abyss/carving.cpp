#include "games/dive/caves/abyss/carving.hpp"

#include <algorithm>

#include "games/dive/caves/outline.hpp"

namespace clew::dive {
namespace {

constexpr int32_t kPitch = 100;
constexpr int32_t kRoughness = 22;
/// A corner is dropped if the outline without it passes this near.
constexpr int32_t kTolerance = 11;

Fixed2 turnedRight(Fixed2 way) { return {-way.y, way.x}; }

}  // namespace

Carving::Carving(Fixed2 size, core::Random& random)
    : columns_(size.x / kPitch + 1), rows_(size.y / kPitch + 1), grain_(random.next()) {
  // Water all round the block closes every outline.
  for (int32_t y = 0; y < rows_; ++y) {
    for (int32_t x = 0; x < columns_; ++x)
      depths_.push_back(x == 0 || y == 0 || x == columns_ - 1 || y == rows_ - 1 ? 2 * kPitch : -2 * kPitch);
  }
}

template <class Depth>
void Carving::carve(Fixed2 low, Fixed2 high, Finish finish, Depth depthAt) {
  for (int32_t y = std::max(0, low.y / kPitch - 2); y < std::min(rows_, high.y / kPitch + 3); ++y) {
    for (int32_t x = std::max(0, low.x / kPitch - 2); x < std::min(columns_, high.x / kPitch + 3); ++x) {
      const size_t index = indexOf({x, y});
      const int32_t bump = core::Random(grain_ + index).below(2 * kRoughness + 1) - kRoughness;
      const int32_t depth = depthAt(Fixed2{x * kPitch, y * kPitch}) + (finish == Finish::Rough ? bump : 0);
      depths_[index] = static_cast<int16_t>(std::max<int32_t>(depths_[index], depth));
    }
  }
}

void Carving::tunnel(Fixed2 from, Fixed2 to, int32_t radius, Finish finish) {
  carve({std::min(from.x, to.x) - radius, std::min(from.y, to.y) - radius},
        {std::max(from.x, to.x) + radius, std::max(from.y, to.y) + radius}, finish,
        [=](Fixed2 node) { return radius - core::length(node - nearestOn(from, to, node)); });
}

void Carving::hall(Fixed2 centre, Fixed2 half) {
  carve(centre - half, centre + half, Finish::Smooth, [=](Fixed2 node) {
    return std::min(half.x - std::abs(node.x - centre.x), half.y - std::abs(node.y - centre.y));
  });
}

// Marching squares: it walks along the shore with the rock on its right.
std::vector<Fixed2> Carving::trace(Fixed2 rock, std::vector<bool>& traced) const {
  constexpr Fixed2 kUp{0, -1};
  const Fixed2 start = rock;
  std::vector<Fixed2> ring;
  Fixed2 out = kUp;
  do {
    if (out == kUp) traced[indexOf(rock)] = true;
    const int32_t inside = -depths_[indexOf(rock)];
    const int32_t share =
        std::clamp(kPitch * inside / (inside + depths_[indexOf(rock + out)]), 8, kPitch - 8);
    ring.push_back(core::scaled(rock, kPitch, 1) + core::scaled(out, share, 1));
    const Fixed2 ahead = turnedRight(out);
    if (!isRock(rock + ahead)) {
      out = ahead;
    } else if (isRock(rock + ahead + out)) {
      rock = rock + ahead + out;
      out = Fixed2{} - ahead;
    } else {
      rock = rock + ahead;
    }
  } while (rock != start || out != kUp);
  return ring;
}

std::vector<rope::Polygon> Carving::outlines() const {
  std::vector<rope::Polygon> rocks;
  std::vector<bool> traced(depths_.size());
  for (int32_t y = 1; y < rows_; ++y) {
    for (int32_t x = 1; x < columns_; ++x) {
      if (!isRock({x, y}) || isRock({x, y - 1}) || traced[indexOf({x, y})]) continue;
      const std::vector<Fixed2> ring = simplified(trace({x, y}, traced), kTolerance);
      // The shore of a closed pool winds the other way, and a speck of rock is better left out.
      if (doubleArea(ring) < int64_t{kPitch} * kPitch) continue;
      rope::Polygon& outline = rocks.emplace_back();
      for (const Fixed2 corner : ring) outline.push_back(toPoint(inUnits(corner)));
    }
  }
  return rocks;
}

}  // namespace clew::dive
