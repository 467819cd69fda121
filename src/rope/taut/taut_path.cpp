#include "taut/taut_path.hpp"

namespace clew::rope::detail {

void TautPath::restart(Point base) {
  bends_.assign(1, {{base}});
  points_.assign(1, base);
}

bool TautPath::canReach(const Terrain& terrain, Point to) const {
  return !terrain.blocked(end(), to) && !terrain.pinched(pivot().at, end(), to);
}

const TautPath::Node& TautPath::planned(size_t fromEnd) const {
  return fromEnd < tail_.size() ? tail_[tail_.size() - 1 - fromEnd] : bends_[plannedSize() - 1 - fromEnd];
}

void TautPath::dropPlanned() {
  if (tail_.empty()) {
    --kept_;
  } else {
    tail_.pop_back();
  }
}

// Points join the plan one at a time. If the bend before a new point is loose, it is replaced by the corners
// that straightening it would sweep over, which are queued ahead of the new point. Each such exchange
// shortens the path or drops a point, so the loop ends, however many corners one move releases.
int64_t TautPath::planTo(const Terrain& terrain, Bend to) {
  kept_ = bends_.size();
  tail_.clear();
  pending_.assign(1, to);
  while (!pending_.empty()) {
    const Bend next = pending_.back();
    const Node top = planned(0);
    if (next.at == top.at) {
      pending_.pop_back();
    } else if (plannedSize() == 1 || terrain.holds(top.corner, planned(1).at, top.at, next.at)) {
      tail_.push_back({next, top.reach + fineDistance(top.at, next.at)});
      pending_.pop_back();
    } else {
      terrain.wrap(planned(1).at, top.at, next.at, chain_);
      dropPlanned();
      pending_.insert(pending_.end(), chain_.rbegin(), chain_.rend());
    }
  }
  return planned(0).reach;
}

void TautPath::commit() {
  bends_.resize(kept_);
  points_.resize(kept_);
  for (const Node& bend : tail_) {
    bends_.push_back(bend);
    points_.push_back(bend.at);
  }
}

void TautPath::moveTo(const Terrain& terrain, Point to) { lay(terrain, bends_.size(), std::array{Bend{to}}); }

void TautPath::tighten(const Terrain& terrain) {
  const std::vector<Point> route = points_;
  restart(route.front());
  for (const Point p : route) moveTo(terrain, p);
}

void TautPath::lay(const Terrain& terrain, size_t kept, std::span<const Bend> line) {
  bends_.resize(kept);
  points_.resize(kept);
  for (const Bend& bend : line) {
    planTo(terrain, bend);
    commit();
  }
  bends_.back().corner = kNoCorner;
}

void TautPath::reverse() {
  const int64_t whole = fineLength();
  std::reverse(bends_.begin(), bends_.end());
  std::reverse(points_.begin(), points_.end());
  for (Node& bend : bends_) bend.reach = whole - bend.reach;
}

}  // namespace clew::rope::detail
