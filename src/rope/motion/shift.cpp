#include "motion/shift.hpp"

#include <tuple>

namespace clew::rope::detail {

Shift::Shift(const EdgeIndex& index, std::span<const Edge> from, std::span<const Edge> to)
    : index_(index), from_(from), to_(to) {
  for (size_t i = 0; i < from.size(); ++i) {
    const Vec move = between(from[i].a, to[i].a);
    if (extent(move) > extent(way_)) way_ = move;
    swept_ = swept_.with(from[i].a).with(to[i].a);
  }
}

// In a shift, how far a point is to one side of an edge changes steadily. So an edge never meets the segment
// if either has all of the other on one side, both before and after.
bool Shift::nears(Point a, Point b) const {
  const Box box = boxOf(a, b);
  return swept_.meets(box) && anyEdge(box, [&](size_t i) {
           const Edge& was = from_[i];
           const Edge& now = to_[i];
           return box.meets(boxOf(was.a, was.b).with(now.a).with(now.b)) &&
                  std::abs(turn(was.a, was.b, a) + turn(was.a, was.b, b) + turn(now.a, now.b, a) +
                           turn(now.a, now.b, b)) < 4 &&
                  std::abs(turn(a, b, was.a) + turn(a, b, was.b) + turn(a, b, now.a) + turn(a, b, now.b)) < 4;
         });
}

bool Shift::touches(Point a, Point b) const {
  const Box box = boxOf(a, b);
  return anyEdge(box, [&](size_t i) {
    return box.meets(boxOf(to_[i].a, to_[i].b)) && segmentsMeet(a, b, to_[i].a, to_[i].b);
  });
}

std::optional<Point> Shift::pushed(Point p) const {
  if (!swept_.meets({p, p})) return std::nullopt;
  bool left = false;
  bool right = false;
  Vec push;
  const auto order = [](Vec v) { return std::tuple(extent(v), v.x, v.y); };
  anyEdge({p, p}, [&](size_t i) {
    if (cross(from_[i].a, from_[i].b, p) > 0 || cross(to_[i].a, to_[i].b, p) <= 0) return false;
    const int first = sign(across(from_[i].a) - across(p));
    const int second = sign(across(from_[i].b) - across(p));
    if (first == second) return false;
    left = left || std::max(first, second) > 0;
    right = right || std::min(first, second) < 0;
    if (const Vec carried = carriedBy(i, p); order(carried) > order(push)) push = carried;
    return false;
  });
  return left && right ? std::optional(shifted(p, push)) : std::nullopt;
}

/// The move of the edge's point that is level with `p`, rounded away from the rock.
Vec Shift::carriedBy(size_t edge, Point p) const {
  const Edge& was = from_[edge];
  const Vec first = between(was.a, to_[edge].a);
  const Vec second = between(was.b, to_[edge].b);
  if (first == second) return first;
  const Fraction along{std::abs(across(p) - across(was.a)), std::abs(across(was.b) - across(was.a))};
  const Vec outward = Vec{sign(way_.x), sign(way_.y)} * -sign(cross(between(was.a, was.b), way_));
  return first + times(second - first, along) + outward;
}

std::optional<Point> Shift::moved(CornerId corner) const {
  return rockOf(corner) == rock() ? std::optional(to_[vertexOf(corner)].a) : std::nullopt;
}

}  // namespace clew::rope::detail
