#include "outline.hpp"

#include <tuple>

#include "grid.hpp"

namespace clew::rope::detail {
namespace {

void dropRepeats(Polygon& ring) {
  ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
  if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
}

bool flat(const Polygon& ring) {
  return ring.size() < 3 ||
         std::all_of(ring.begin(), ring.end(), [&](Point p) { return turn(ring[0], ring[1], p) == 0; });
}

Polygon turningVertices(const Polygon& ring) {
  Polygon kept;
  for (size_t i = 0; i < ring.size(); ++i) {
    const Point before = ring[(i + ring.size() - 1) % ring.size()];
    const Point after = ring[(i + 1) % ring.size()];
    if (!onSegment(ring[i], before, after)) kept.push_back(ring[i]);
  }
  return kept;
}

bool segmentsMeet(Point a, Point b, Point c, Point d) {
  if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return true;
  return onSegment(a, c, d) || onSegment(b, c, d) || onSegment(c, a, b) || onSegment(d, a, b);
}

/// Neighbouring edges need no test: if one folds back along the other, it puts a third edge's end there.
void requireSimple(const Polygon& ring, size_t index) {
  const size_t count = ring.size();
  std::vector<Triangle> edges;
  edges.reserve(count);
  for (size_t i = 0; i < count; ++i) edges.push_back({ring[i], ring[i], ring[(i + 1) % count]});
  const Grid grid(edges, 4);
  for (size_t i = 0; i < count; ++i) {
    const Triangle& edge = edges[i];
    const bool meets = grid.any(edge, [&](size_t k) {
      return k > i + 1 && (k + 1) % count != i && segmentsMeet(edge[0], edge[2], edges[k][0], edges[k][2]);
    });
    if (meets)
      throw Error(index, "crosses or touches itself between " + show(edge[0]) + " and " + show(edge[2]));
  }
}

/// The leftmost vertex is convex, so its turn is the ring's. A sum of areas could overflow.
bool anticlockwise(const Polygon& ring) {
  const auto leftmost = std::min_element(
      ring.begin(), ring.end(), [](Point a, Point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
  const auto i = static_cast<size_t>(leftmost - ring.begin());
  return turn(ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()]) > 0;
}

}  // namespace

Polygon tidyOutline(Polygon polygon, size_t index) {
  for (const Point p : polygon) {
    if (inRange(p)) continue;
    throw Error(index, "has " + show(p) + ", past the coordinate limit of " + std::to_string(kMaxCoordinate));
  }
  dropRepeats(polygon);
  if (flat(polygon)) throw Error(index, "is flat: it needs three points that are not in line");
  polygon = turningVertices(polygon);
  requireSimple(polygon, index);
  if (!anticlockwise(polygon)) std::reverse(polygon.begin(), polygon.end());
  return polygon;
}

}  // namespace clew::rope::detail
