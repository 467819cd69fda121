#include "slack/slack.hpp"

#include <bit>
#include <cstring>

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
  const size_t after = items.size() - first - count;
  items.resize(std::max(items.size(), first + wanted + after));
  if (wanted != count)
    std::memmove(items.data() + first + wanted, items.data() + first + count, after * sizeof(Item));
  items.resize(first + wanted + after);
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
  for (size_t run = firstRun; run < bounds_.size() && run <= last / kRunLength; ++run)
    bounds_[run] = boundsOfRun(run);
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

void Slack::relax(const Terrain& terrain, int64_t tension, const Drift& drift) {
  tension_ += (tension - tension_ + 3 * int64_t{sign(tension - tension_)}) / 4;
  const int64_t loosePull = kWholePull / settle_;
  const Forces forces{drift, pushOf(drift.steady),
                      loosePull + (kTightPull - loosePull) * tension_ / kFullTension};
  release(terrain);
  respace(terrain);
  steps_.resize(nodes_.size());
  spans_.clear();
  for (size_t first = 0, last = 0; first + 1 < nodes_.size(); first = last) {
    last = nextCaught(first);
    if (++nodes_[first].waited < nodes_[first].pace) continue;
    nodes_[first].waited = 0;
    aimSpan(first, last, forces);
    spans_.emplace_back(first, last);
  }
  for (const auto& [first, last] : spans_) nudgeSpan(terrain, first, last, steps_);
  mend();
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
  const int64_t crowded = link_ * link_;
  const int64_t stretched = (link_ + link_ / 2 + 1) * (link_ + link_ / 2 + 1);
  const std::span<const Point> points = points_;
  Point before = points.front();
  for (size_t i = 1; i < points.size(); ++i) {
    const Point at = points[i];
    if (at == before || (i + 1 < points.size() && squaredDistance(before, points[i + 1]) <= crowded &&
                         nodes_[i].corner == kNoCorner && !terrain.snags(before, at, points[i + 1]))) {
      mends_.push_back({i, 0, 0});
      continue;
    }
    if (squaredDistance(before, at) > stretched && points.size() < kMostSplitNodes) {
      const std::optional<Point> middle = splitPoint(terrain, before, at, {1, 2});
      if (middle && *middle != before && *middle != at) {
        mends_.push_back({i, spare_.size(), 2});
        spare_.insert(spare_.end(), {{*middle}, nodes_[i]});
      }
    }
    before = at;
  }
  mend();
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
  const Drift drift = forces.drift;
  Vec push = forces.steadyPush;
  const int64_t pace = nodes_[first].pace;
  int64_t longest = 1;
  Vec offset;
  Vec* aim = &steps_[first + 1];
  for (const Node *node = &nodes_[first + 1], *end = &nodes_[last]; node != end; ++node, ++aim) {
    const Node& before = node[-1];
    const Node& after = node[1];
    offset = offset + stride;
    Vec step = capped(over(before.fine + after.fine - node->fine * 2, 3), link / 16);
    step = step + over((start + over(offset, kFinerBits) - node->fine) * pull, kPullBits);
    if (drift.sample != nullptr) push = pushOf(drift.at(node->at));
    // A rope does not stretch, so only the flow across it has an effect.
    if (push != Vec{}) step = step + along(push, leftOf(between(before.at, after.at)));
    longest |= std::abs(step.x) | std::abs(step.y);
    *aim = capped(step * pace, link / 2);
  }
  steps_[last] = {};
  // A move of a sixteenth of a link looks smooth, however seldom it comes.
  const bool atEnd = first == 0 || last + 1 == nodes_.size();
  nodes_[first].pace =
      atEnd ? 1 : static_cast<uint8_t>(std::clamp<int64_t>(link / 16 / longest, 1, kSlowestPace));
}

void Slack::nudge(const Terrain& terrain, std::span<const Vec> steps) {
  nudgeSpan(terrain, 0, nodes_.size() - 1, steps);
  mend();
}

// Most nodes are far from rock, and just move. Only the others can add nodes or drop them, and the list is
// mended for those afterwards, so that it need not be copied.
void Slack::nudgeSpan(const Terrain& terrain, size_t first, size_t last, std::span<const Vec> steps) {
  Point before = points_[first];
  for (size_t start = first + 1; start < last; start += kBatch) {
    const size_t end = std::min(start + kBatch, last);
    edges_.clear();
    if (terrain.hasChanged()) {
      terrain.anyChanged(reachOf(start, end, steps).with(before), [&](const Edge& edge) {
        edges_.emplace_back(edge.a, edge.b);
        return false;
      });
    }
    for (size_t i = start; i < end; ++i) {
      Node& node = nodes_[i];
      const Vec fine = node.fine + steps[i];
      const Point to = shifted({}, over(fine, kFineBits));
      const Box box = boxOf(before, points_[i + 1]).with(node.at).with(to);
      const auto nearsBox = [&](const std::pair<Point, Point>& edge) {
        return box.nears(edge.first, edge.second);
      };
      if (node.at == before || to == before || !inRange(to) ||
          (to != node.at &&
           (!terrain.packedOpen(box) || std::any_of(edges_.begin(), edges_.end(), nearsBox)))) {
        before = moveWithCare(terrain, i, before, steps[i]);
      } else {
        node.fine = fine;
        points_[i] = node.at = before = to;
      }
    }
  }
  if (before == points_[last] && last > first) mends_.push_back({last, 0, 0});
}

Box Slack::reachOf(size_t first, size_t end, std::span<const Vec> steps) const {
  Box box{points_[end], points_[end]};
  int64_t longest = 0;
  for (size_t i = first; i < end; ++i) {
    box = box.with(points_[i]);
    longest = std::max(longest, extent(steps[i]));
  }
  return box.grown(wholeUnits(longest) + 1);
}

/// Returns where the last node that it leaves is.
Point Slack::moveWithCare(const Terrain& terrain, size_t index, Point before, Vec step) {
  laid_.assign(1, {before});
  const Node node = nodes_[index];
  if (node.at != before) moveNearRock(terrain, node, points_[index + 1], step);
  if (laid_.size() == 2) {
    nodes_[index] = laid_[1];
    points_[index] = laid_[1].at;
  } else {
    mends_.push_back({index, spare_.size(), laid_.size() - 1});
    spare_.insert(spare_.end(), laid_.begin() + 1, laid_.end());
  }
  return laid_.back().at;
}

void Slack::mend() {
  bounds_.clear();
  if (mends_.empty()) return;
  const size_t first = mends_.front().index;
  laid_.clear();
  size_t next = first;
  for (const Mend& mend : mends_) {
    const std::span<const Node> kept = std::span(nodes_).subspan(next, mend.index - next);
    const std::span<const Node> put = std::span(spare_).subspan(mend.start, mend.count);
    laid_.insert(laid_.end(), kept.begin(), kept.end());
    laid_.insert(laid_.end(), put.begin(), put.end());
    next = mend.index + 1;
  }
  splice(first, next - 1, laid_);
  mends_.clear();
  spare_.clear();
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
  if (moved.at == node.at) return lay(step == Vec{} ? node : moved);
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
