#include "slack/slack.hpp"

#include <bit>

namespace clew::rope::detail {
namespace {

constexpr int kPullBits = 16;
constexpr int64_t kWholePull = 1 << kPullBits;
/// At full tension a bow loses an eighth of its depth each step.
constexpr int64_t kTightPull = kWholePull / 8;
/// Long links are no longer cut once there are this many, so that a leap cannot exhaust memory.
constexpr size_t kMostSplitNodes = 1 << 15;
constexpr size_t kBatch = 12;
constexpr int kDirectionBits = 12;

/// Projects `v` onto a direction. Its components must be under 2^37.
inline Vec along(Vec v, Vec way) {
  const auto size = static_cast<uint64_t>(std::abs(way.x) | std::abs(way.y));
  if (size == 0) return {};
  const int spare = std::max(64 - std::countl_zero(size) - kDirectionBits, 0);
  way = {way.x >> spare, way.y >> spare};
  return over(way * (dot(v, way) * (1 << kDirectionBits) / dot(way, way)), kDirectionBits);
}

template <class Item>
void resizeStretch(std::vector<Item>& items, size_t first, size_t count, size_t wanted) {
  const auto at = [&](size_t i) { return items.begin() + static_cast<ptrdiff_t>(first + i); };
  if (wanted < count) items.erase(at(wanted), at(count));
  if (wanted > count) items.insert(at(count), wanted - count, {});
}

}  // namespace

Vec cutTo(Vec v, int64_t most) { return times(v, {most, extent(v)}); }

std::optional<Point> splitPoint(const Terrain& terrain, Point from, Point to, Fraction along) {
  for (const Point middle : latticeAround(from, to, along)) {
    if (terrain.blocked(from, middle) || terrain.blocked(middle, to) || terrain.snags(from, middle, to) ||
        terrain.pinched(to, from, middle) || terrain.pinched(from, to, middle) ||
        terrain.pinched(from, middle, to)) {
      continue;
    }
    return middle;
  }
  return std::nullopt;
}

Slack::Slack(Point base, int32_t link, int32_t settle)
    : link_(link), settle_(settle), nodes_{{base}}, points_{base}, tail_(base) {}

void Slack::follow(const Terrain& terrain, const TautPath& hose) {
  const Point to = hose.end();
  const Point end = nodes_.back().at;
  if (to == end) return;
  if (nodes_.size() > 1) {
    const Point before = nodes_[nodes_.size() - 2].at;
    if (terrain.pinched(before, end, to)) {
      layOn(hose);  // Only where rocks meet: the end left its loose loop on the other side.
      return;
    }
    if (squaredDistance(before, to) <= link_ * link_ && !terrain.snags(before, end, to)) nodes_.pop_back();
  }
  if (nodes_.back().at != to) nodes_.push_back({to});
  publish(nodes_.size() - 1);
}

void Slack::takeUp(const Terrain& terrain, int64_t distance, Fraction share) {
  // Reeling has just doubled the rope back on itself by `distance`, so twice that length is pulled tight.
  size_t first = nodes_.size() - 1;
  for (int64_t left = (2 * distance + link_) * kFine; first > 0 && left > 0; --first) {
    left -= fineDistance(nodes_[first - 1].at, nodes_[first].at);
  }
  // Any other slack is taken up in proportion, so that none is left on arrival.
  const auto spare = static_cast<size_t>(times(static_cast<int64_t>(nodes_.size() - 1), share));
  first = std::min(first, nodes_.size() - 1 - spare);
  tighten(terrain, first, nodes_.size() - 1);
}

void Slack::tighten(const Terrain& terrain, size_t first, size_t last) {
  tail_.restart(nodes_[first].at);
  for (size_t i = first + 1; i <= last; ++i) tail_.moveTo(terrain, nodes_[i].at);
  laid_.assign(1, nodes_[first]);
  for (const Bend& bend : tail_.bends().subspan(1)) laid_.push_back({bend.at, bend.corner});
  if (laid_.size() > 1 && nodes_[last].bead != 0) laid_.back() = nodes_[last];
  splice(first, last, laid_);
}

void Slack::splice(size_t first, size_t last, std::span<const Node> line) {
  const size_t count = last + 1 - first;
  resizeStretch(nodes_, first, count, line.size());
  resizeStretch(points_, first, count, line.size());
  for (size_t i = 0; i < line.size(); ++i) {
    nodes_[first + i] = line[i];
    points_[first + i] = line[i].at;
  }
  const size_t firstRun = first == 0 ? 0 : (first - 1) / kRunLength;
  if (line.size() != count) bounds_.resize(std::min(bounds_.size(), firstRun));
  for (size_t run = firstRun; run < bounds_.size() && run <= last / kRunLength; ++run) bounds_[run] = boundsOfRun(run);
}

void Slack::layOn(const TautPath& hose) {
  nodes_.clear();
  for (const Bend& bend : hose.bends()) nodes_.push_back({bend.at, bend.corner});
  publish(0);
}

bool Slack::agreesWith(const Terrain& terrain, const TautPath& hose) {
  if (!terrain.allows(nodes_)) return false;
  tail_.restart(points_.front());
  for (const Point p : points_) tail_.moveTo(terrain, p);
  return std::equal(tail_.points().begin(), tail_.points().end(), hose.points().begin(), hose.points().end());
}

void Slack::reverse() {
  std::reverse(nodes_.begin(), nodes_.end());
  std::reverse(points_.begin(), points_.end());
  bounds_.clear();
}

void Slack::nudge(const Terrain& terrain, std::span<const Vec> steps) {
  laid_.assign(1, nodes_.front());
  for (size_t i = 1; i + 1 < nodes_.size(); ++i) {
    if (steps[i] == Vec{}) {
      lay(nodes_[i]);
    } else {
      moveNode(terrain, i, movedBy(nodes_[i], steps[i]));
    }
  }
  lay(nodes_.back());
  nodes_.swap(laid_);
  publish(0);
}

void Slack::relax(const Terrain& terrain, int64_t tension, const Drift& drift) {
  tension_ += (tension - tension_ + 3 * int64_t{sign(tension - tension_)}) / 4;
  const int64_t loosePull = kWholePull / settle_;
  const Forces forces{drift, pushOf(drift.steady),
                      loosePull + (kTightPull - loosePull) * tension_ / kFullTension};
  release(terrain);
  respace(terrain);
  moved_.resize(nodes_.size());
  laid_.assign(1, nodes_.front());
  try {
    for (size_t first = 0; first + 1 < nodes_.size();) {
      const size_t last = nextCaught(first);
      moveSpan(terrain, first, last, forces);
      first = last;
    }
  } catch (...) {
    publish(0);  // The caller's drift threw; the respaced rope is still sound.
    throw;
  }
  nodes_.swap(laid_);
  publish(0);
}

void Slack::forgetCorners() {
  for (Node& node : nodes_) node.corner = kNoCorner;
}

size_t Slack::nextCaught(size_t after) const {
  size_t i = after + 1;
  while (i + 1 < nodes_.size() && nodes_[i].corner == kNoCorner) ++i;
  return i;
}

// A corner lets go only when it holds neither the links beside it nor the chords of the two spans. With the
// first test alone, a current would lift the rope off and tension would pull it back, over and over.
void Slack::release(const Terrain& terrain) {
  Point spanStart = nodes_.front().at;
  for (size_t i = nextCaught(0); i + 1 < nodes_.size();) {
    Node& node = nodes_[i];
    const size_t next = nextCaught(i);
    if (terrain.holds(node.corner, nodes_[i - 1].at, node.at, nodes_[i + 1].at) ||
        terrain.holds(node.corner, spanStart, node.at, nodes_[next].at)) {
      spanStart = node.at;
    } else {
      node.corner = kNoCorner;
    }
    i = next;
  }
}

/// Drops nodes that crowd together, and splits links that have stretched. Neither undoes the other.
void Slack::respace(const Terrain& terrain) {
  const int64_t longest = link_ + link_ / 2 + 1;
  laid_.assign(1, nodes_.front());
  const auto wellSpaced = [&](size_t i) {
    return squaredDistance(points_[i - 1], points_[i + 1]) > link_ * link_ &&
           squaredDistance(points_[i - 1], points_[i]) <= longest * longest;
  };
  for (size_t i = 1; i < nodes_.size(); ++i) {
    if (laid_.back().at == points_[i - 1]) {
      const size_t first = i;
      while (i + 1 < nodes_.size() && wellSpaced(i)) ++i;
      laid_.insert(laid_.end(), &nodes_[first], &nodes_[i]);
    }
    const Node& node = nodes_[i];
    const Point before = laid_.back().at;
    if (i + 1 < nodes_.size() && node.corner == kNoCorner) {
      const Point after = nodes_[i + 1].at;
      if (squaredDistance(before, after) <= link_ * link_ && !terrain.snags(before, node.at, after)) continue;
    }
    if (squaredDistance(before, node.at) > longest * longest && nodes_.size() < kMostSplitNodes) {
      if (const auto middle = splitPoint(terrain, before, node.at, {1, 2})) lay({*middle});
    }
    lay(node);
  }
  nodes_.swap(laid_);
}

// Straightening between neighbours alone takes time in the square of the rope's length. So each span, from
// one caught node to the next, also shrinks toward its chord as a whole, which keeps its shape smooth.
// It reads only the nodes' old positions, so no node's step depends on another's.
void Slack::aimSpan(size_t first, size_t last, const Forces& forces) {
  constexpr int kFinerBits = 16;  // so that the stride's error does not add up along the span
  const int64_t link = link_ * kFine;
  const int64_t pull = forces.pull;
  const Vec start = nodes_[first].fine;
  const Vec stride = (nodes_[last].fine - start) * (1 << kFinerBits) / static_cast<int64_t>(last - first);
  const Drift& drift = forces.drift;
  Vec push = forces.steadyPush;
  Vec offset;
  Node* moved = &moved_[first + 1];
  for (const Node* node = &nodes_[first + 1]; node != &nodes_[last]; ++node, ++moved) {
    const Node& before = node[-1];
    const Node& after = node[1];
    offset = offset + stride;
    Vec step = capped(over(before.fine + after.fine - node->fine * 2, 3), link / 16);
    step = step + over((start + over(offset, kFinerBits) - node->fine) * pull, kPullBits);
    if (drift.sample != nullptr) push = pushOf(drift.at(node->at));
    // A rope does not stretch, so only the flow across it has an effect.
    if (push != Vec{}) step = step + along(push, leftOf(between(before.at, after.at)));
    *moved = movedBy(*node, capped(step, link / 2));
  }
}

void Slack::moveSpan(const Terrain& terrain, size_t first, size_t last, const Forces& forces) {
  aimSpan(first, last, forces);
  for (size_t i = first + 1; i < last; i += kBatch) moveBatch(terrain, i, std::min(i + kBatch, last));
  lay(nodes_[last]);
}

/// Most nodes are far from rock, and are laid together where they want to go.
void Slack::moveBatch(const Terrain& terrain, size_t first, size_t end) {
  bool nearsChanged = terrain.hasChanged();
  if (nearsChanged) {
    Box box = boxOf(laid_.back().at, nodes_[end].at);
    for (size_t i = first; i < end; ++i) box = box.with(nodes_[i].at).with(moved_[i].at);
    nearsChanged = terrain.nearsChanged(box);
  }
  Point before = laid_.back().at;
  for (size_t i = first; i < end; ++i) {
    const Point at = nodes_[i].at;
    const Point to = moved_[i].at;
    const int64_t reach = std::max({extent(between(at, before)), extent(between(at, to)), extent(between(at, nodes_[i + 1].at))});
    if (at == before || to == before || (to != at && (nearsChanged || reach > terrain.packedClearance(at)))) {
      laid_.insert(laid_.end(), &moved_[first], &moved_[i]);
      first = i + 1;
      moveNode(terrain, i, moved_[i]);
      before = laid_.back().at;
    } else {
      before = to;
    }
  }
  laid_.insert(laid_.end(), &moved_[first], &moved_[end]);
}

inline void Slack::moveNode(const Terrain& terrain, size_t index, const Node& moved) {
  const Node& node = nodes_[index];
  const Point before = laid_.back().at;
  if (node.at == before) return;
  const Point after = nodes_[index + 1].at;
  if (moved.at == node.at || terrain.open(boxOf(before, after).with(node.at).with(moved.at))) {
    if (moved.at != before) laid_.push_back(moved);
  } else {
    moveNearRock(terrain, node, after, moved.fine - node.fine);
  }
}

/// The push of a flow, in fine units. A tight rope feels no drift.
Vec Slack::pushOf(Point flow) const {
  return capped(between({}, flow) * (kFine * (kFullTension - tension_)) / kFullTension, link_ * kFine);
}

inline Slack::Node Slack::movedBy(const Node& node, Vec step) {
  constexpr int64_t kMost = kMaxCoordinate * kFine;
  Node moved;
  moved.fine = {std::clamp(node.fine.x + step.x, -kMost, kMost),
                std::clamp(node.fine.y + step.y, -kMost, kMost)};
  moved.at = shifted({}, over(moved.fine, kFineBits));
  moved.bead = node.bead;
  return moved;
}

void Slack::moveNearRock(const Terrain& terrain, const Node& node, Point after, Vec step) {
  const Point before = laid_.back().at;
  Node moved = movedBy(node, step);
  const Edge* wall = terrain.obstacle(node.at, moved.at);
  if (wall != nullptr) moved = movedBy(node, along(step, between(wall->a, wall->b)));
  if ((wall != nullptr && terrain.blocked(node.at, moved.at)) || terrain.pinched(before, node.at, moved.at)) {
    lay(node);
    return;
  }
  layWrap(terrain, before, node.at, moved.at);
  lay(moved);
  layWrap(terrain, moved.at, node.at, after);
}

void Slack::layWrap(const Terrain& terrain, Point a, Point v, Point b) {
  terrain.wrap(a, v, b, chain_);
  for (const Bend& bend : chain_) lay({bend.at, bend.corner});
}

inline void Slack::lay(const Node& node) {
  if (laid_.back().at != node.at) {
    laid_.push_back(node);
  } else if (node.corner != kNoCorner) {
    laid_.back() = node;
  }
}

void Slack::publish(size_t from) {
  points_.resize(nodes_.size());
  for (size_t i = from; i < nodes_.size(); ++i) points_[i] = nodes_[i].at;
  bounds_.resize(std::min(bounds_.size(), from == 0 ? 0 : (from - 1) / kRunLength));
}

Box Slack::bounds() {
  measure();
  Box all{points_.front(), points_.front()};
  for (const Box run : bounds_) all = all.with(run);
  return all;
}

bool Slack::nears(Box box) {
  bool near = false;
  forLinksNear(box, [&](size_t i) { near = near || box.meets(boxOf(points_[i], points_[i + 1])); });
  return near;
}

Box Slack::boundsOfRun(size_t run) const {
  Box box = kNoBox;
  const size_t last = std::min((run + 1) * kRunLength, points_.size() - 1);
  for (size_t i = run * kRunLength; i <= last; ++i) box = box.with(points_[i]);
  return box;
}

void Slack::measure() {
  while (bounds_.size() * kRunLength + 1 < points_.size()) bounds_.push_back(boundsOfRun(bounds_.size()));
}

}  // namespace clew::rope::detail
