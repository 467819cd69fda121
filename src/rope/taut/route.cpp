#include "taut/route.hpp"

#include "taut/pegs.hpp"
#include "terrain/contact.hpp"

namespace clew::rope::detail {
namespace {

constexpr int kMostSlides = 32;

/// Walks the disc beside each leg of the hose, and round the outside of each bend.
class Walk {
 public:
  Walk(const Terrain& rock, Shells& shells, Point start) : rock_(rock), shells_(shells), path_(start) {}

  [[nodiscard]] TautPath& path() { return path_; }

  /// Each of these returns false if the disc was stopped.
  bool along(Point a, Point b, Point to) {
    shells_.cover(rock_, boxOf(a, b).grown(3 * disc().reach()));
    line_.clear();
    gatherPegs(a, b, to);
    threadPegs(pegs_, path_.end(), to, line_);
    if (std::all_of(line_.begin(), line_.end(), [&](Bend bend) { return step(bend.at); }) && step(to))
      return true;
    // Pegs that leave no gap can turn the disc into rock long before it is there, so it goes on while it can.
    const Vec beside = disc().vertices()[disc().outermost(between(a, b) * -turn(a, b, path_.end()))];
    for (const Point goal : {clamped(between({}, b) + beside), b}) {
      const Point stop = stopToward(goal);
      if (squaredDistance(stop, b) < squaredDistance(path_.end(), b)) path_.moveTo(shells_.walls(), stop);
    }
    return false;
  }

  bool round(Point a, Point corner, Point b) {
    const std::span<const Vec> vertices = disc().vertices();
    const int way = turn(a, corner, b);
    size_t i = disc().outermost(between(a, corner) * way);
    if (!along(a, corner, shifted(corner, vertices[i]))) return false;
    for (const size_t last = disc().outermost(between(corner, b) * way); i != last;) {
      i = (way > 0 ? i + 1 : i + vertices.size() - 1) % vertices.size();
      if (!step(shifted(corner, vertices[i]))) return false;
    }
    return true;
  }

 private:
  [[nodiscard]] const Disc& disc() const { return shells_.disc(); }

  /// Where a straight move has to stop.
  [[nodiscard]] Point stopToward(Point to) const {
    const Point reached = shells_.walls().cast(path_.end(), to).value_or(to);
    return path_.canReach(shells_.walls(), reached) ? reached : path_.end();
  }

  /// If rock is in the way, the disc slides along it while that brings it nearer.
  bool step(Point to) {
    const Point goal = clamped(between({}, to));
    shells_.cover(rock_, Box{goal, goal}.grown(2 * extent(between(path_.end(), goal)) + kTouch));
    for (int i = 0; i < kMostSlides && path_.end() != goal; ++i) {
      Point best = stopToward(goal);
      const auto tryAlong = [&](const Edge& wall) {
        const Point along = stopToward(footOutside(wall, goal).value_or(path_.end()));
        if (squaredDistance(along, goal) < squaredDistance(best, goal)) best = along;
      };
      if (best != goal) forWallsTouching(shells_.walls(), path_.end(), tryAlong);
      if (squaredDistance(best, goal) >= squaredDistance(path_.end(), goal)) break;
      path_.moveTo(shells_.walls(), best);
    }
    return path_.end() == to;
  }

  /// The disc's outline round each corner near the leg, on the side where the hose has that corner.
  void gatherPegs(Point a, Point b, Point to) {
    const Vec way = between(a, b);
    const int64_t first = dot(way, between(a, path_.end()));
    const int64_t last = dot(way, between(a, to));
    const int64_t near = 3 * disc().reach();
    pegs_.clear();
    rock_.anyCorner(boxOf(a, b).grown(near), [&](const Edge& corner) {
      if (!Box{corner.a, corner.a}.grown(near).nears(a, b)) return false;
      const int side = sideOf(corner, turn(a, b, corner.b) != 0, a, b);
      for (const Vec vertex : disc().vertices()) {
        const Point at = shifted(corner.a, vertex);
        const int64_t station = dot(way, between(a, at));
        if (station > first && station < last)
          pegs_.push_back({.bend = {at}, .station = station, .side = side});
      }
      return false;
    });
    sortPegs(pegs_);
  }

  const Terrain& rock_;
  Shells& shells_;
  TautPath path_;
  std::vector<Peg> pegs_;
  std::vector<Bend> line_;
};

}  // namespace

TautPath planRoute(const Terrain& rock, Shells& shells, const TautPath& hose) {
  const std::span<const Point> points = hose.points();
  Walk walk(rock, shells, hose.end());
  size_t i = points.size() - 1;
  while (i > 1 && walk.round(points[i], points[i - 1], points[i - 2])) --i;
  if (i == 1) walk.along(points[1], points[0], points[0]);
  walk.path().reverse();
  return std::move(walk.path());
}

}  // namespace clew::rope::detail
