#include "games/dive/caves/better_way.hpp"

#include <algorithm>
#include <utility>

#include "games/dive/caves/check.hpp"
#include "games/dive/rules/contact.hpp"

namespace clew::dive {
namespace {

std::optional<size_t> nearestFind(const State& state, Fixed2 from, bool pearl, int32_t distance) {
  std::optional<size_t> nearest;
  for (size_t i = 0; i < state.items.size(); ++i) {
    const Item& item = state.items[i];
    if (item.place != Item::Place::Lying || (item.kind == Kind::Pearl) != pearl ||
        !isWithin(item.at, from, distance))
      continue;
    nearest = i;
    distance = core::length(item.at - from);
  }
  return nearest;
}

std::optional<Route> routeToFind(const PathFinder& finder, const Item& item) {
  return finder.routeTo(item.kind == Kind::Lamp ? ringOf(item.at, 2 * kMetre)
                                                : finder.hookPositions(item.at, 5 * kMetre));
}

/// The first shut gate that a route from the base, and then a line on to `goal`, runs into.
int32_t gateOn(const State& state, std::optional<Route> route, Fixed2 goal) {
  if (!route) return kNoGate;
  route->push_back(goal);
  for (size_t leg = 1; leg < route->size(); ++leg) {
    for (size_t gate = 0; gate < state.gates.size(); ++gate) {
      if (!state.gates[gate].open && !rope::World({state.gates[gate].thing->outline})
                                          .clear(toPoint((*route)[leg - 1]), toPoint((*route)[leg])))
        return static_cast<int32_t>(gate);
    }
  }
  return kNoGate;
}

/// Another gate that stands before something that opens this one.
int32_t gateBefore(const State& state, const PathFinder& finder, int32_t gate) {
  for (const Thing& thing : state.cave->things) {
    if (thing.opens != gate && thing.opensBack != gate) continue;
    const std::optional<Route> route = finder.routeTo(ringOf(centreOf(thing), 3 * kMetre / 2));
    const int32_t other = route ? gateOn(state, route, route->back()) : kNoGate;
    if (other != kNoGate && other != gate) return other;
  }
  return kNoGate;
}

}  // namespace

std::optional<BetterWay> betterWay(const State& state, Fixed2 from) {
  constexpr int32_t kNear = 16 * kMetre;
  std::optional<size_t> nearest = nearestFind(state, from, false, kNear);
  if (!nearest) nearest = nearestFind(state, from, true, kNear / 2);
  if (!nearest || !isQuickToSearch(*state.cave)) return std::nullopt;
  const PathFinder finder(state, state.cave->base, {.clamToll = 30 * kMetre});
  std::optional<Route> route = routeToFind(finder, state.items[*nearest]);
  if (!route || finder.hoseFor(*route) > state.cave->hose - state.cave->buddy) return std::nullopt;
  return BetterWay{*nearest, std::move(*route)};
}

std::optional<NextStep> nextStep(const State& state) {
  const std::optional<size_t> item = nearestFind(state, state.lead().at(), false, 4 * kCaveLimit);
  if (!item) return std::nullopt;
  const auto isShut = [](const Gate& gate) { return !gate.open; };
  if (std::none_of(state.gates.begin(), state.gates.end(), isShut) || !isQuickToSearch(*state.cave))
    return NextStep{*item};

  State open = state;
  for (const Gate& gate : state.gates) {
    if (!gate.open) clearRock(open, gate.rock);
  }
  for (Mover& mover : open.movers) {
    if (mover.rock) clearRock(open, *std::exchange(mover.rock, {}));
  }
  const PathFinder finder(open, state.cave->base, {}, PathFinder::Search::Quick);
  NextStep step{*item, gateOn(state, routeToFind(finder, state.items[*item]), state.items[*item].at)};
  for (size_t tries = 0; step.gate != kNoGate && tries < state.gates.size(); ++tries) {
    const int32_t before = gateBefore(state, finder, step.gate);
    if (before == kNoGate) break;
    step.gate = before;
  }
  return step;
}

}  // namespace clew::dive
