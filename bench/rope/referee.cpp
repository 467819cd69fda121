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
  for (const rope::Polygon& ring : world.rocks()) {
    Rock rock{ring, ring.front(), ring.front()};
    for (const Point p : ring) {
      rock.low = {std::min(rock.low.x, p.x), std::min(rock.low.y, p.y)};
      rock.high = {std::max(rock.high.x, p.x), std::max(rock.high.y, p.y)};
    }
    rocks_.push_back(std::move(rock));
  }
}

template <class Test>
bool Referee::anyEdgeNear(Point a, Point b, int32_t margin, Test test) const {
  const Point low{std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin};
  const Point high{std::max(a.x, b.x) + margin, std::max(a.y, b.y) + margin};
  for (const Rock& rock : rocks_) {
    if (rock.high.x < low.x || rock.low.x > high.x || rock.high.y < low.y || rock.low.y > high.y) continue;
    Point before = rock.ring.back();
    for (const Point p : rock.ring) {
      if (test(before, p)) return true;
      before = p;
    }
  }
  return false;
}

bool Referee::entersRock(std::span<const Point> line) const {
  const auto cuts = [&](Point a, Point b) {
    return anyEdgeNear(a, b, 0,
                       [&](Point c, Point d) { return straddles(a, b, c, d) && straddles(c, d, a, b); });
  };
  return std::adjacent_find(line.begin(), line.end(), cuts) != line.end();
}

bool Referee::nearRock(Point p, int32_t distance) const {
  const double square = static_cast<double>(distance) * distance;
  return anyEdgeNear(p, p, distance, [&](Point a, Point b) { return squaredDistance(p, a, b) < square; });
}

}  // namespace clew::rope_lab
