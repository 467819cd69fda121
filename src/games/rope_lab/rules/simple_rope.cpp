#include "games/rope_lab/rules/simple_rope.hpp"

#include <algorithm>

#include "core/fixed.hpp"
#include "games/rope_lab/rules/sides.hpp"

namespace clew::rope_lab {
namespace {

using core::Fixed2;
using rope::Point;

Fixed2 between(Point a, Point b) { return {b.x - a.x, b.y - a.y}; }

bool within(Point a, Point b, int64_t distance) {
  return core::dot(between(a, b), between(a, b)) <= distance * distance;
}

/// If its three sides are clear, a triangle can only contain a rock whole, with all of that rock's vertices.
bool holdsRock(const rope::World& world, Point a, Point b, Point c) {
  if (cross(a, b, c) == 0) return false;
  if (cross(a, b, c) < 0) std::swap(b, c);
  const auto held = [&](Point p) {
    return cross(a, b, p) >= 0 && cross(b, c, p) >= 0 && cross(c, a, p) >= 0;
  };
  return std::any_of(world.rocks().begin(), world.rocks().end(), [&](const rope::Polygon& ring) {
    return !ring.empty() && std::all_of(ring.begin(), ring.end(), held);
  });
}

}  // namespace

SimpleRope::SimpleRope(rope::World world, Point base, int32_t link)
    : world_(std::move(world)), link_(link), points_{base, base} {}

bool SimpleRope::canSkip(Point a, Point v, Point b, bool sweep) const {
  return world_.clear(a, b) && !(sweep && holdsRock(world_, a, v, b));
}

bool SimpleRope::canMove(size_t index, Point to, bool sweep) const {
  const Point from = points_[index];
  return canSkip(points_[index - 1], from, to, sweep) && canSkip(to, from, points_[index + 1], sweep) &&
         (!sweep || world_.clear(from, to));
}

void SimpleRope::follow(Point diver, const Switches& switches) {
  const Point laid = points_[points_.size() - 2];
  if (switches.guardEnd && !canSkip(laid, points_.back(), diver, switches.sweep)) {
    points_.push_back(diver);
    return;
  }
  points_.back() = diver;
  if (switches.payOut && !within(laid, diver, link_)) points_.push_back(diver);
}

void SimpleRope::relax(const Switches& switches) {
  if (switches.straighten) straighten(switches);
  if (switches.collect) collect(switches);
}

void SimpleRope::straighten(const Switches& switches) {
  const int32_t speed = std::max(link_ / 16, 1);
  for (size_t i = 1; i + 1 < points_.size(); ++i) {
    const Point at = points_[i];
    const Fixed2 step =
        core::limited(core::scaled(between(at, points_[i - 1]) + between(at, points_[i + 1]), 1, 4), speed);
    const Point to{at.x + step.x, at.y + step.y};
    if (to != at && (!switches.veto || canMove(i, to, switches.sweep))) points_[i] = to;
  }
}

void SimpleRope::collect(const Switches& switches) {
  size_t kept = 1;
  for (size_t i = 1; i < points_.size(); ++i) {
    // The point laid last stays, or paying out would start again from the one before.
    const bool spare =
        i + 2 < points_.size() && within(points_[kept - 1], points_[i + 1], link_) &&
        (!switches.veto || canSkip(points_[kept - 1], points_[i], points_[i + 1], switches.sweep));
    if (!spare) points_[kept++] = points_[i];
  }
  points_.resize(kept);
}

void SimpleRope::wind(int32_t reach, const Switches& switches) {
  while (points_.size() > 2) {
    const auto last = points_.end() - 2;
    if (!within(*last, points_.back(), reach)) return;
    if (switches.windTaut && !canSkip(*(last - 1), *last, points_.back(), true)) return;
    points_.erase(last);
  }
}

}  // namespace clew::rope_lab
