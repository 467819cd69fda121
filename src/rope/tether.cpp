#include "tether.hpp"

#include "shell.hpp"

namespace clew::rope::detail {
namespace {

std::shared_ptr<const Terrain> shellsFor(const Terrain& rock, int32_t radius) {
  if (radius == 0) return nullptr;
  return std::make_shared<const Terrain>(shellsOf(rock.rings(), radius));
}

}  // namespace

Tether::Tether(std::shared_ptr<const Terrain> rock, Point base, int32_t radius)
    : rock_(std::move(rock)), shells_(shellsFor(*rock_, radius)), radius_(radius), hose_(base), body_(base) {
  if (rock_->inside(base)) throw Error("the base " + show(base) + " is inside rock");
  // A shell is only a band, so its inner edge, the rock's outline, is not inside it.
  if (shells_ && (shells_->inside(base) || rock_->onOutline(base))) {
    throw Error("the base " + show(base) + " is too near rock for a radius of " + std::to_string(radius));
  }
}

void Tether::setLimit(int64_t limit) {
  fineLimit_ = limit == 0 || limit > INT64_MAX / kFine ? INT64_MAX : limit * kFine;
}

void Tether::setRock(std::shared_ptr<const Terrain> rock) {
  shells_ = shellsFor(*rock, radius_);
  rock_ = std::move(rock);
  hose_.tighten(*rock_);
  if (shells_) body_.tighten(*shells_);
}

void Tether::moveTo(Point to) {
  hose_.moveTo(*rock_, to);
  if (shells_) body_.moveTo(*shells_, to);
}

// The next bend is always a valid fallback: it is on the lattice, in sight, and nearer home. It is within the
// limit too, since the route lies in the hull of the end's trail, and the hose's length is convex.
Point Tether::nextHomeward(int64_t fine) {
  TautPath& path = shells_ ? body_ : hose_;
  const Point bend = path.pivot().at;
  const int64_t leg = path.fineLength() - path.pivot().reach;
  // A crack may hold no point of the lattice, so the step grows until it finds one.
  for (int64_t extra = 0; fine + extra < leg; extra += extra / 4 + kFine) {
    for (const Point p : latticeAround(end(), bend, {fine + extra, leg})) {
      if (clearTo(p) && path.plan(walls(), p) < path.fineLength() && spareAt(p) >= 0) return p;
    }
  }
  return bend;
}

}  // namespace clew::rope::detail
