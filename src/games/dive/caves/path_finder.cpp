#include "games/dive/caves/path_finder.hpp"

#include <algorithm>
#include <queue>

#include "games/dive/rules/creatures.hpp"

namespace clew::dive {
namespace {

/// The length of a unit vector in fixed point.
constexpr int32_t kUnit = 1 << 12;
/// This exceeds what a route's legs can lose to rounding, so no route is shorter than the
/// straight line by this much.
constexpr int32_t kRounding = centimetres(5);

/// In a quarter of the view.
constexpr size_t kEnoughInSight = 64;

int64_t cross(Fixed2 a, Fixed2 b) { return int64_t{a.x} * b.y - int64_t{a.y} * b.x; }

/// A quarter turn anticlockwise on the screen.
Fixed2 leftOf(Fixed2 way) { return {way.y, -way.x}; }

/// Whether a line in this direction can graze a corner, as a shortest way does, rather than run into it.
bool grazes(Fixed2 way, Fixed2 in, Fixed2 out) {
  const int64_t slack = (int64_t{std::abs(way.x)} + std::abs(way.y)) * kUnit / 50;  // for rounding
  const int64_t before = cross(way, in);
  const int64_t after = cross(way, out);
  return std::min(before, after) <= slack && std::max(before, after) >= -slack;
}

rope::World lastingRockOf(const State& state) {
  rope::World world = state.world();
  for (const Mover& mover : state.movers) {
    if (mover.rock && mover.thing->kind != Kind::Block) world = world.without(*mover.rock);
  }
  return world;
}

}  // namespace

PathFinder::PathFinder(const State& state, Fixed2 from, Body body, Search kind)
    : state_(state), world_(lastingRockOf(state)), body_(body) {
  nodes_.push_back({.at = from, .cost = 0});
  for (const rope::Polygon& rock : world_.rocks()) addCorners(rock);
  std::vector<Fixed2> places;
  places.reserve(nodes_.size());
  for (const Node& node : nodes_) places.push_back(node.at);
  nodesInSight_ = sightOf(places, world_.rocks(), kind == Search::Quick ? kEnoughInSight : SIZE_MAX);
  search();
}

void PathFinder::addCorners(const rope::Polygon& rock) {
  const auto corner = [&](size_t i) { return toFixed(rock[i % rock.size()]); };
  int64_t area = 0;
  for (size_t i = 1; i < rock.size(); ++i) area += cross(corner(i) - corner(0), corner(i + 1) - corner(0));
  const int32_t side = area > 0 ? 1 : -1;
  for (size_t i = 1; i <= rock.size(); ++i) {
    const Fixed2 in = core::resized(corner(i) - corner(i - 1), kUnit);
    const Fixed2 out = core::resized(corner(i + 1) - corner(i), kUnit);
    if (cross(in, out) * side <= 0) continue;
    if (core::dot(in, out) > kUnit * kUnit / 2) {
      addNode(corner(i), in, out, side);
      continue;
    }
    // A sharp corner is rounded in two steps, so that the way stays close to it.
    const Fixed2 across = core::resized(leftOf(in - out), -side * kUnit);
    addNode(corner(i), in, across, side);
    addNode(corner(i), across, out, side);
  }
}

void PathFinder::addNode(Fixed2 corner, Fixed2 in, Fixed2 out, int32_t side) {
  const int32_t offset = body_.radius + body_.radius / 16 + 4;
  const Fixed2 at = corner + core::scaled(leftOf(in + out), side * offset,
                                          kUnit + static_cast<int32_t>(core::dot(in, out) / kUnit));
  if (hasRoom(at)) nodes_.push_back({at, in, out});
}

bool PathFinder::hasRoom(Fixed2 at) const {
  if (at.y < state_.cave->surface() + kDiverRadius || world_.inside(toPoint(at))) return false;
  const std::vector<Fixed2> rim = ringOf(at, body_.radius, 8);
  for (size_t i = 0; i < rim.size(); ++i) {
    if (!world_.clear(toPoint(rim[i]), toPoint(rim[(i + 1) % rim.size()]))) return false;
  }
  return true;
}

bool PathFinder::fits(Fixed2 from, Fixed2 to) const {
  if (!world_.clear(toPoint(from), toPoint(to))) return false;
  const Fixed2 side = core::resized(leftOf(to - from), body_.radius);
  return world_.clear(toPoint(from + side), toPoint(to + side)) &&
         world_.clear(toPoint(from - side), toPoint(to - side));
}

int64_t PathFinder::costOf(Fixed2 from, Fixed2 to) const {
  int64_t cost = core::length(to - from);
  if (body_.clamToll == 0) return cost;
  for (const Clam& clam : state_.clams) {
    // Only the leg that enters the clam's reach pays the toll.
    const Fixed2 at = clam.thing->at;
    constexpr int32_t kReach = kClamReach + kDiver;
    if (!isWithin(from, at, kReach) && isWithin(nearestOn(from, to, at), at, kReach)) cost += body_.clamToll;
  }
  return cost;
}

// Dijkstra's search. The costly test for rock comes last.
void PathFinder::search() {
  using Entry = std::pair<int64_t, size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  for (frontier.emplace(0, 0); !frontier.empty();) {
    const auto [cost, index] = frontier.top();
    frontier.pop();
    const Node from = nodes_[index];
    if (cost > from.cost) continue;
    for (const size_t i : nodesInSight_(from.at)) {
      Node& to = nodes_[i];
      const Fixed2 way = to.at - from.at;
      if (to.cost <= cost || !grazes(way, from.in, from.out) || !grazes(way, to.in, to.out)) continue;
      const int64_t total = cost + costOf(from.at, to.at);
      if (total >= to.cost || !fits(from.at, to.at)) continue;
      to.cost = total;
      to.previous = index;
      frontier.emplace(total, i);
    }
  }
}

std::optional<Route> PathFinder::routeTo(const std::vector<Fixed2>& places) const {
  int64_t best = INT64_MAX;
  size_t last = 0;
  Route route(1);
  for (const Fixed2 place : places) {
    if (core::length(place - nodes_[0].at) - kRounding > best || !hasRoom(place)) continue;
    std::vector<size_t> seen = nodesInSight_(place);
    std::sort(seen.begin(), seen.end());  // so that ties fall the same way everywhere
    for (const size_t i : seen) {
      const Node& node = nodes_[i];
      if (node.cost >= best || !grazes(place - node.at, node.in, node.out)) continue;
      const int64_t total = node.cost + costOf(node.at, place);
      if (total >= best || !fits(place, node.at)) continue;
      best = total;
      last = i;
      route[0] = place;
    }
  }
  if (best == INT64_MAX) return std::nullopt;
  for (; last != 0; last = nodes_[last].previous) route.push_back(nodes_[last].at);
  route.push_back(nodes_[0].at);
  std::reverse(route.begin(), route.end());
  return route;
}

std::vector<Fixed2> PathFinder::hookPositions(Fixed2 find, int32_t range) const {
  std::vector<Fixed2> places{find};
  for (int32_t radius = range; radius > kDiverRadius; radius = radius * 2 / 3) {
    for (const Fixed2 place : ringOf(find, radius, 32)) places.push_back(place);
  }
  for (const Node& node : nodes_) {
    if (node.cost == INT64_MAX || !isWithin(node.at, find, 4 * range)) continue;
    places.push_back(isWithin(node.at, find, range) ? node.at : find + core::resized(node.at - find, range));
  }
  std::erase_if(places, [&](Fixed2 place) { return !world_.clear(toPoint(find), toPoint(place)); });
  return places;
}

int32_t PathFinder::hoseFor(const Route& route) const {
  rope::Rope hose(world_, toPoint(route.front()), {.link = rope::kMaxLink});
  int64_t most = 0;
  for (const Fixed2 place : route) {
    hose.slide(toPoint(place));
    most = std::max(most, hose.length());
  }
  return static_cast<int32_t>(std::min<int64_t>(most, INT32_MAX));
}

}  // namespace clew::dive
