#include "referee.hpp"

#include <algorithm>

namespace clew::rope_lab {
namespace {

using rope::Point;

bool straddles(Point a, Point b, Point c, Point d) {
  const int64_t first = cross(a, b, c);
  const int64_t second = cross(a, b, d);
  return (first < 0 && second > 0) || (first > 0 && second < 0);
}

double squaredDistance(Point p, Point a, Point b) {
  const double dx = b.x - a.x;
  const double dy = b.y - a.y;
  const double along = std::clamp(((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy), 0.0, 1.0);
  const double x = a.x + along * dx - p.x;
  const double y = a.y + along * dy - p.y;
  return x * x + y * y;
}

}  // namespace

Referee::Referee(const rope::World& world) : sides_(world) {
  for (const rope::Polygon& ring : world.rocks()) rocks_.push_back({ring, boundsOf(ring)});
}

Referee::Bounds Referee::boundsOf(std::span<const Point> points) {
  Bounds box{points.front(), points.front()};
  for (const Point p : points) {
    box.low = {std::min(box.low.x, p.x), std::min(box.low.y, p.y)};
    box.high = {std::max(box.high.x, p.x), std::max(box.high.y, p.y)};
  }
  return box;
}

template <class Test>
bool Referee::anyEdgeNear(Bounds box, int32_t margin, Test test) const {
  for (const Rock& rock : rocks_) {
    if (rock.box.high.x < box.low.x - margin || rock.box.low.x > box.high.x + margin ||
        rock.box.high.y < box.low.y - margin || rock.box.low.y > box.high.y + margin) {
      continue;
    }
    Point before = rock.ring.back();
    for (const Point p : rock.ring) {
      if (test(before, p)) return true;
      before = p;
    }
  }
  return false;
}

bool Referee::entersRock(std::span<const Point> line) const {
  constexpr size_t kLinksAtOnce = 12;
  for (size_t first = 0; first + 1 < line.size(); first += kLinksAtOnce) {
    const auto part = line.subspan(first, std::min(kLinksAtOnce + 1, line.size() - first));
    const auto cutsPart = [&](Point c, Point d) {
      const auto cuts = [&](Point a, Point b) { return straddles(c, d, a, b) && straddles(a, b, c, d); };
      return std::adjacent_find(part.begin(), part.end(), cuts) != part.end();
    };
    if (anyEdgeNear(boundsOf(part), 0, cutsPart)) return true;
  }
  return false;
}

bool Referee::nearRock(Point p, int32_t distance) const {
  const double square = static_cast<double>(distance) * distance;
  return anyEdgeNear({p, p}, distance, [&](Point a, Point b) { return squaredDistance(p, a, b) < square; });
}

}  // namespace clew::rope_lab
