#include "geometry/outline.hpp"

#include <tuple>

#include "geometry/grid.hpp"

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

size_t leftmost(const Polygon& ring) {
  const auto found = std::min_element(
      ring.begin(), ring.end(), [](Point a, Point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
  return static_cast<size_t>(found - ring.begin());
}

/// The leftmost vertex is convex, so its turn is the ring's. A sum of areas could overflow.
bool anticlockwise(const Polygon& ring) {
  const size_t i = leftmost(ring);
  return turn(ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()]) > 0;
}

std::vector<Triangle> edgesOf(const Shape& shape) {
  std::vector<Triangle> edges;
  for (const Polygon& ring : shape) {
    for (size_t i = 0; i < ring.size(); ++i) edges.push_back({ring[i], ring[i], ring[(i + 1) % ring.size()]});
  }
  return edges;
}

/// Neighbouring edges need no test: if one folds back along the other, it puts a third edge's end there.
void requireSimple(const Shape& shape, size_t index) {
  const std::vector<Triangle> edges = edgesOf(shape);
  const Grid grid(edges, 4);
  size_t first = 0;
  for (const Polygon& ring : shape) {
    const size_t last = first + ring.size() - 1;
    for (size_t i = first; i <= last; ++i) {
      const Triangle& edge = edges[i];
      const bool meets = grid.any(edge, [&](size_t k) {
        const bool neighbour = (k == i + 1 && k <= last) || (i == first && k == last);
        return k > i && !neighbour && segmentsMeet(edge[0], edge[2], edges[k][0], edges[k][2]);
      });
      if (meets)
        throw Error(index, "crosses or touches itself between " + show(edge[0]) + " and " + show(edge[2]));
    }
    first = last + 1;
  }
}

/// Just left of a hole's leftmost vertex there must be rock, so a ray leftward leaves one more ring than it
/// enters.
void requireHolesInRock(const Shape& shape, size_t index) {
  if (shape.size() < 2) return;
  const std::vector<Triangle> edges = edgesOf(shape);
  const Grid rows(edges, 1, Grid::Cells::Rows);
  for (size_t hole = 1; hole < shape.size(); ++hole) {
    const Point p = shape[hole][leftmost(shape[hole])];
    int depth = 0;
    rows.any(Box{p, p}, [&](size_t k) {
      const int fall = static_cast<int>(edges[k][0].y > p.y) - static_cast<int>(edges[k][2].y > p.y);
      if (fall != 0 && turn(edges[k][0], edges[k][2], p) == fall) depth += fall;
      return false;
    });
    if (depth != 1) throw Error(index, "has a hole at " + show(p) + " that is not within its rock");
  }
}

void requireVerticesInRange(const Polygon& ring, size_t index) {
  for (const Point p : ring) {
    if (inRange(p)) continue;
    throw Error(index, "has " + show(p) + ", past the coordinate limit of " + std::to_string(kMaxCoordinate));
  }
}

void requireArea(const Polygon& ring, size_t index) {
  if (flat(ring)) throw Error(index, "is flat: it needs three points that are not in line");
}

bool withinTwo(Point p, Point a, Point b) {
  const Fraction foot = footOn(a, b, p);
  if (foot.part == 0 || foot.part == foot.whole) return squaredDistance(p, foot.part == 0 ? a : b) < 4;
  return std::abs(cross(a, b, p)) < wholeUnits(2 * fineDistance(a, b));
}

}  // namespace

Shape tidyShape(Shape shape, size_t index) {
  for (Polygon& ring : shape) {
    requireVerticesInRange(ring, index);
    dropRepeats(ring);
    requireArea(ring, index);
    ring = turningVertices(ring);
  }
  requireSimple(shape, index);
  for (Polygon& ring : shape) {
    if (anticlockwise(ring) != (&ring == shape.data())) std::reverse(ring.begin(), ring.end());
  }
  requireHolesInRock(shape, index);
  return shape;
}

void requireShape(const Shape& shape, size_t index) {
  for (const Polygon& ring : shape) {
    requireVerticesInRange(ring, index);
    requireArea(ring, index);
    if (anticlockwise(ring) != (&ring == shape.data())) throw Error(index, "is wound the wrong way");
  }
  requireSimple(shape, index);
  requireHolesInRock(shape, index);
}

bool sturdy(const Shape& shape) {
  const std::vector<Triangle> edges = edgesOf(shape);
  const Grid grid(edges, 4);
  return std::none_of(edges.begin(), edges.end(), [&](const Triangle& own) {
    const Point p = own[0];
    return grid.any(Box{p, p}.grown(2), [&](size_t k) {
      return edges[k][0] != p && edges[k][2] != p && withinTwo(p, edges[k][0], edges[k][2]);
    });
  });
}

}  // namespace clew::rope::detail
