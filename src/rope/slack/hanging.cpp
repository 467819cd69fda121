#include "slack/hanging.hpp"

#include <bit>
#include <tuple>

namespace clew::rope::detail {
namespace {

/// In the solver a link is about 2^22 long, so its square fits however far a jerk has stretched it.
constexpr int kLinkBits = 22;

int64_t lengthOf(std::span<const Point> line) {
  int64_t fine = 0;
  for (size_t i = 1; i < line.size(); ++i) fine += fineDistance(line[i - 1], line[i]);
  return fine;
}

/// With no rope out there is nowhere to put a bead, so this draws out a short loop.
void drawOutLoop(const Terrain& terrain, Slack& slack, int64_t size) {
  const Point at = slack.points().front();
  for (const Vec way : {Vec{1, 1}, Vec{-1, 1}, Vec{1, -1}, Vec{-1, -1}}) {
    const Point tip = clamped(between({}, at) + way * size);
    if (tip == at || terrain.blocked(at, tip)) continue;
    const std::array<Slack::Node, 3> loop{{{at}, {tip}, {at}}};
    slack.splice(0, 0, loop);
    return;
  }
}

/// Pulls the rope tight from each bead to the next.
void tightenLinks(const Terrain& terrain, Slack& slack) {
  for (size_t last = slack.nodes().size() - 1; last > 0;) {
    size_t first = last - 1;
    while (first > 0 && slack.nodes()[first].bead == 0) --first;
    if (last - first > 1) slack.tighten(terrain, first, last);
    last = first;
  }
}

}  // namespace

// Position-based dynamics in many small substeps, which holds a chain's length far better than many
// iterations of one large step do (Macklin and others, 2019).
void Hanging::step(const Terrain& terrain, const TautPath& hose, Slack& slack, int64_t length, int32_t link,
                   const Drift& drift, Memory& memory) {
  const int64_t whole = length * kFine;
  const int64_t links = std::clamp(length / link, int64_t{4}, kMostLinks);
  // A rope at its limit is straight, which a chain of weights never quite is.
  if (whole - hose.fineLength() <= 4 * kFine || lengthOf(slack.points()) > 2 * whole) {
    slack.layOn(hose);
    return;
  }
  if (slack.nodes().size() == 1) drawOutLoop(terrain, slack, std::max(length / 16, int64_t{1}));
  const auto beads = std::count_if(slack.nodes().begin(), slack.nodes().end(),
                                   [](const Slack::Node& node) { return node.bead != 0; });
  if (std::abs(beads + 1 - links) > links / 8) restring(terrain, slack, links, memory);
  tightenLinks(terrain, slack);

  const int64_t drawn = lengthOf(slack.points());
  const int64_t excess = std::clamp((drawn - whole) * kWholeTrim / whole, -kMostTrim / 8, kMostTrim / 8);
  memory.trim = std::clamp(memory.trim + excess / 8, int64_t{0}, kMostTrim);
  gather(terrain, slack, whole / links);
  if (beads_.size() < 3) return;
  const auto count = static_cast<int64_t>(beads_.size() - 1);
  const int64_t rest = toSolver(whole / count) * (kWholeTrim - memory.trim) / kWholeTrim;
  const int64_t substeps = 8 + count / 2;

  for (size_t i = 1; i + 1 < beads_.size(); ++i) {
    Bead& bead = beads_[i];
    const Slack::Node& node = slack.nodes()[bead.node];
    Vec weight = toSolver(capped(between({}, drift.at(node.at)) * kFine, whole / links / 4));
    int64_t drag = 48;
    if (weight == Vec{}) {
      // It lies on a floor seen from above. Spare length goes into a curve, and not into kinks.
      weight = leftOf(capped(bead.span, rest)) * std::max(-excess, int64_t{0}) / (4 * kMostTrim);
      drag = 2;
    }
    const Vec velocity = toSolver(capped(memory.velocities[node.bead], whole / links));
    bead.velocity = (velocity - velocity / drag) / substeps;
    // A step's velocity is taken from its whole move, in which a falling bead gains only half its speed.
    bead.gravity = weight * 2 / (substeps * (substeps + 1));
  }
  solve(rest, substeps);

  steps_.assign(slack.nodes().size(), {});
  for (const Bead& bead : std::span(beads_).subspan(1, beads_.size() - 2)) {
    const Vec step = toFine(bead.moved);
    steps_[bead.node] = capped(step, (int64_t{1} << 28) * kFine);
    memory.velocities[slack.nodes()[bead.node].bead] = capped(bead.resting ? step / 2 : step, whole / links);
  }
  slack.nudge(terrain, steps_);
}

/// Puts beads at even distances along the rope as it lies. Each takes the speed of the last old one before
/// it.
void Hanging::restring(const Terrain& terrain, Slack& slack, int64_t links, Memory& memory) {
  const std::array velocities = memory.velocities;
  const int64_t spacing = std::max(lengthOf(slack.points()) / links, kFine);
  line_.assign(1, {slack.points().front()});
  Vec velocity;
  uint32_t bead = 0;
  int64_t left = spacing;
  for (const Slack::Node& node : slack.nodes().subspan(1)) {
    for (int64_t leg = 0; leg = fineDistance(line_.back().at, node.at), left < leg && bead + 1 < links;) {
      const std::optional<Point> place = splitPoint(terrain, line_.back().at, node.at, {left, leg});
      if (!place || *place == node.at || *place == line_.back().at) break;
      left += spacing - fineDistance(line_.back().at, *place);
      line_.push_back({.at = *place, .bead = ++bead});
      memory.velocities[bead] = velocity;
      left = std::max(left, kFine);
    }
    left = std::max(left - fineDistance(line_.back().at, node.at), kFine);
    line_.push_back({node.at, node.corner});
    if (node.bead != 0) velocity = velocities[node.bead];
  }
  slack.splice(0, slack.nodes().size() - 1, line_);
}

void Hanging::gather(const Terrain& terrain, const Slack& slack, int64_t rest) {
  bits_ = kLinkBits - static_cast<int>(64 - std::countl_zero(static_cast<uint64_t>(rest)));
  const std::span<const Slack::Node> nodes = slack.nodes();
  beads_.assign(1, {});
  for (size_t i = 1; i < nodes.size(); ++i) {
    if (nodes[i].bead == 0 && i + 1 < nodes.size()) continue;
    Bead& last = beads_.back();
    last.span = toSolver(nodes[i].fine - nodes[last.node].fine);
    last.wrapped = i - last.node > 1;
    last.length = last.wrapped ? toSolver(lengthOf(slack.points().subspan(last.node, i + 1 - last.node)))
                               : squareRoot(dot(last.span, last.span));
    if (last.wrapped) {
      last.out = direction(nodes[last.node].at, nodes[last.node + 1].at);
      last.back = direction(nodes[i].at, nodes[i - 1].at);
    }
    beads_.emplace_back().node = i;
    findFloors(terrain, beads_.back(), nodes[i], wholeUnits(rest));
  }
}

/// Keeps the two nearest edges that the bead faces.
void Hanging::findFloors(const Terrain& terrain, Bead& bead, const Slack::Node& node, int64_t reach) const {
  const auto order = [](const Floor& floor) { return std::tie(floor.gap, floor.normal.x, floor.normal.y); };
  terrain.anyEdge(Box{node.at, node.at}.grown(reach), [&](const Edge& edge) {
    const Fraction foot = footOn(edge.a, edge.b, node.at);
    if (turn(edge.a, edge.b, node.at) > 0 || foot.part == 0 || foot.part == foot.whole) return false;
    const Point nearest = nearestAlong(edge.a, edge.b, foot);
    if (extent(between(nearest, node.at)) > reach) return false;
    const Vec normal = leftOf(direction(edge.b, edge.a));
    // Resting two units off the surface, a bead is never rounded into it.
    const int64_t gap = dot(node.fine - between({}, nearest) * kFine, normal) / kUnit - 2 * kFine;
    Floor floor{normal, toSolver(gap)};
    for (Floor& kept : bead.floors) {
      if (floor.normal == kept.normal && floor.gap >= kept.gap) break;
      if (order(floor) < order(kept)) std::swap(floor, kept);
    }
    return false;
  });
}

void Hanging::solve(int64_t rest, int64_t substeps) {
  const size_t links = beads_.size() - 1;
  for (int64_t substep = 1; substep <= substeps; ++substep) {
    for (Bead& bead : beads_) {
      bead.velocity = bead.velocity + bead.gravity;
      bead.moved = bead.moved + bead.velocity;
    }
    for (size_t k = 0; k < links; ++k) {
      // A link that starts out wrong is put right by degrees, or it would fling its beads.
      const size_t i = substep % 2 == 0 ? k : links - 1 - k;
      const int64_t length = beads_[i].length;
      const auto toward = [&](int64_t goal) { return length + (goal - length) * substep / substeps; };
      holdLink(i, std::min(toward(std::min(rest, length + rest / 96)), rest), std::max(toward(rest), rest));
      if (i > 0) unkink(i, rest);
    }
    for (size_t i = 1; i < links; ++i) {
      for (const Floor& floor : beads_[i].floors) {
        if (floor.gap == INT64_MAX) break;
        const int64_t depth = -dot(beads_[i].moved, floor.normal) / kUnit - floor.gap;
        if (depth <= 0) continue;
        shift(i, floor.normal * depth / kUnit);
        beads_[i].resting = true;
      }
    }
  }
}

void Hanging::holdLink(size_t index, int64_t least, int64_t most) {
  const Bead& bead = beads_[index];
  const Bead& next = beads_[index + 1];
  Vec out = bead.out;
  Vec back = bead.back;
  int64_t length = bead.length - (dot(bead.moved, out) + dot(next.moved, back)) / kUnit;
  if (!bead.wrapped) {
    const Vec span = capped(bead.span + next.moved - bead.moved, int64_t{1} << 30);
    length = squareRoot(dot(span, span));
    out = span * kUnit / std::max(length, int64_t{1});
    back = Vec{} - out;
  }
  const int64_t excess = length - std::clamp(length, least, most);
  const int64_t movers = index == 0 || index + 2 == beads_.size() ? 1 : 2;
  shift(index, out * excess / (movers * kUnit));
  shift(index + 1, back * excess / (movers * kUnit));
}

/// Eases a sharp bend, where a real rope would curve. While links are still growing to their length, it eases
/// every bend, so that the rope bows as a whole and does not crumple.
void Hanging::unkink(size_t index, int64_t rest) {
  const Bead& before = beads_[index - 1];
  const Bead& bead = beads_[index];
  if (before.wrapped || bead.wrapped) return;
  const Vec in = capped(before.span + bead.moved - before.moved, int64_t{1} << 30);
  const Vec out = capped(bead.span + beads_[index + 1].moved - bead.moved, int64_t{1} << 30);
  const bool growing = bead.length < rest - rest / 32;
  if (!growing && dot(in, out) > std::abs(cross(in, out))) return;
  const Vec push = (out - in) / (growing ? 64 : 4096);
  shift(index - 1, Vec{} - push);
  shift(index, push * 2);
  shift(index + 1, Vec{} - push);
}

void Hanging::shift(size_t index, Vec by) {
  if (index == 0 || index + 1 == beads_.size()) return;
  beads_[index].moved = beads_[index].moved + by;
  beads_[index].velocity = beads_[index].velocity + by;
}

int64_t Hanging::toSolver(int64_t fine) const {
  return bits_ >= 0 ? fine * (int64_t{1} << bits_) : fine / (int64_t{1} << -bits_);
}

Vec Hanging::toFine(Vec v) const { return bits_ > 0 ? over(v, bits_) : v * (int64_t{1} << -bits_); }

}  // namespace clew::rope::detail
