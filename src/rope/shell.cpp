#include "shell.hpp"

namespace clew::rope::detail {
namespace {

/// Below this radius, rounding to the lattice would cost a 16-gon more than its extra sides gain.
constexpr int32_t kLeastRoundRadius = 24;

/// The first quarter of a convex polygon that holds the disc. The 16-gon points along the axes and the
/// diagonals, so that a push from a keyboard never meets a rounded corner square on.
std::vector<Vec> quarterDisc(int64_t radius) {
  const auto part = [&](int64_t millionths) { return (radius * millionths + 999'999) / 1'000'000; };
  if (radius == 1) return {{1, 1}};
  if (radius < kLeastRoundRadius) return {{radius, part(414'214)}, {part(414'214), radius}};
  // The cosines of 0, 22.5, 45 and 67.5 degrees, each divided by the cosine of 11.25.
  const std::array c{part(1'019'592), part(941'980), part(720'960), part(390'181)};
  return {{c[0], 0}, {c[1], c[3]}, {c[2], c[2]}, {c[3], c[1]}};
}

std::vector<Vec> discOf(int32_t radius) {
  std::vector<Vec> disc = quarterDisc(radius);
  const size_t quarter = disc.size();
  for (size_t i = 0; i < 3 * quarter; ++i) disc.push_back({-disc[i].y, disc[i].x});
  return disc;
}

/// The vertex of the disc that is furthest to the right of `way`. Of two that tie, it is the
/// later one going round.
size_t outermost(const std::vector<Vec>& disc, Vec way) {
  size_t best = 0;
  for (size_t i = 1; i < disc.size(); ++i) {
    const Vec gain = disc[i] - disc[best];
    if (cross(gain, way) > 0 || sameWay(gain, way)) best = i;
  }
  return best;
}

/// The band along the edge from `a` to `b`, and round `b` if that corner is convex.
Polygon pieceOf(const std::vector<Vec>& disc, Point a, Point b, Point next) {
  size_t i = outermost(disc, between(a, b));
  const size_t last = turn(a, b, next) > 0 ? outermost(disc, between(b, next)) : i;
  Polygon piece{a, shifted(a, disc[i]), shifted(b, disc[i])};
  while (i != last) {
    i = (i + 1) % disc.size();
    piece.push_back(shifted(b, disc[i]));
  }
  piece.push_back(b);
  return piece;
}

}  // namespace

Terrain shellsOf(std::span<const Polygon> rocks, int32_t radius) {
  const std::vector<Vec> disc = discOf(radius);
  std::vector<Polygon> pieces;
  for (const Polygon& ring : rocks) {
    for (size_t i = 0; i < ring.size(); ++i) {
      pieces.push_back(pieceOf(disc, ring[i], ring[(i + 1) % ring.size()], ring[(i + 2) % ring.size()]));
    }
  }
  return {std::move(pieces),
          [](size_t edge, size_t count) { return edge == 0 || edge + 2 >= count; }};  // those that meet rock
}

}  // namespace clew::rope::detail
