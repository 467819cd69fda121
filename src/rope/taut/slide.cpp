#include "taut/slide.hpp"

#include "terrain/contact.hpp"

namespace clew::rope::detail {
namespace {

/// The length is convex along a straight move, so the part within the limit is one stretch.
Point lastWithinLimit(Tether& tether, Point to) {
  const Point from = tether.end();
  const int64_t steps = extent(between(from, to));
  Point best = from;
  for (int64_t good = 0, bad = steps; bad - good > 1;) {
    const int64_t middle = (good + bad) / 2;
    const auto around = latticeAround(from, to, {middle, steps});
    const auto legal = std::find_if(around.begin(), around.end(),
                                    [&](Point p) { return tether.clearTo(p) && tether.spareAt(p) >= 0; });
    if (legal == around.end()) {
      bad = middle;
    } else {
      good = middle;
      best = *legal;
    }
  }
  return best;
}

/// Tries a move along each thing that the end touches, and keeps the best.
class GlideSearch {
 public:
  GlideSearch(Tether& tether, Point wanted) : tether_(tether), from_(tether.end()), wanted_(wanted) {}

  [[nodiscard]] std::optional<Glide> best() const { return best_; }

  void alongWall(const Edge& wall) {
    const std::optional<Point> outside = footOutside(wall, wanted_);
    if (!outside) return;
    const Fraction foot = footOn(wall.a, wall.b, wanted_);
    const int way = sign(foot.part - footOn(wall.a, wall.b, from_).part);
    const bool runsOff = foot.part == 0 || foot.part == foot.whole;
    consider({*outside, !runsOff}, between(wall.a, wall.b) * way, &wall);
  }

  void alongLimit() {
    const TautPath::Node pivot = tether_.hose().pivot();
    std::optional<Point> to = onLimit(pivot);
    bool samePivot = true;
    if (to && tether_.clearTo(*to)) {
      // The swing may wrap a corner or let one go, and then the limit is another circle.
      tether_.spareAt(*to);
      const TautPath::Node next = tether_.hose().plannedPivot();
      samePivot = next.at == pivot.at;
      if (!samePivot) to = onLimit(next).value_or(*to);
    }
    if (!to) return;
    const Vec spoke = between(pivot.at, from_);
    consider({*to, samePivot}, Vec{-spoke.y, spoke.x} * turn(pivot.at, from_, wanted_), nullptr);
  }

 private:
  /// The point nearest to `wanted_` that the rope can reach from this bend, or nothing if the
  /// limit is not in the way.
  [[nodiscard]] std::optional<Point> onLimit(const TautPath::Node& pivot) const {
    const Fraction reach{tether_.fineLimit() - pivot.reach, fineDistance(pivot.at, wanted_)};
    if (reach.part < 0 || reach.part >= reach.whole) return std::nullopt;
    for (const Point p : latticeAround(pivot.at, wanted_, reach)) {
      if (fineDistance(pivot.at, p) <= reach.part) return p;
    }
    return std::nullopt;
  }

  /// Whether going `way` runs into a second constraint at `p`. `wall` is the first, or null for the limit.
  bool wedged(Point p, Vec way, const Edge* wall) {
    if (wall != nullptr && tether_.spareAt(p) <= kTouch * kFine &&
        dot(way, between(tether_.hose().plannedPivot().at, p)) > 0) {
      return true;
    }
    return anyWallTouching(tether_.walls(), p, [&](const Edge& other) {
      const Vec along = between(other.a, other.b);
      const bool leftBehind = dot(way, between(p, other.a)) <= 0 && dot(way, between(p, other.b)) <= 0;
      return cross(along, way) > 0 && !(leftBehind && other.a != p && other.b != p);
    });
  }

  // Rounding away from a wall can leave a slow glide further from the wanted point than it began. To refuse
  // that would feel like friction, so it is refused only in a wedge, where it would be jitter.
  void consider(Glide move, Vec way, const Edge* wall) {
    const Point to = advance(tether_, move.to);
    if (to == from_) return;
    const int64_t miss = squaredDistance(to, wanted_);
    if (best_ && miss >= squaredDistance(best_->to, wanted_)) return;
    const bool whole = to == move.to;
    const bool nearer = miss < squaredDistance(from_, wanted_);
    if (nearer || (whole && dot(way, between(from_, to)) > 0 && !wedged(to, way, wall))) {
      best_ = Glide{to, whole && move.last};
    }
  }

  Tether& tether_;
  Point from_;
  Point wanted_;
  std::optional<Glide> best_;
};

}  // namespace

Point advance(Tether& tether, Point wanted) {
  Point to = wanted;
  if (!tether.clearTo(to)) {
    to = tether.walls().cast(tether.end(), wanted).value_or(wanted);
    if (!tether.clearTo(to)) return tether.end();
  }
  return tether.fineLimit() == INT64_MAX || tether.spareAt(to) >= 0 ? to : lastWithinLimit(tether, to);
}

std::optional<Glide> glide(Tether& tether, Point wanted) {
  GlideSearch search(tether, wanted);
  forWallsTouching(tether.walls(), tether.end(), [&](const Edge& wall) { search.alongWall(wall); });
  if (tether.fineLimit() - tether.hose().fineLength() <= kTouch * kFine) search.alongLimit();
  return search.best();
}

}  // namespace clew::rope::detail
