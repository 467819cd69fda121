#include "games/dive/caves/swimmer.hpp"

#include <algorithm>

#include "games/dive/rules/hook.hpp"
#include "games/dive/rules/movers.hpp"

namespace clew::dive {
namespace {

constexpr int32_t kArrived = centimetres(35);
/// Steering allows for this many ticks of drift.
constexpr int32_t kLead = 4;

/// In a mill the vanes push the diver about, so less exactness is asked.
constexpr int32_t kArrivedInMill = centimetres(90);

bool isInMill(const Thing& mill, Fixed2 place) {
  return mill.kind == Kind::Mill && isWithin(place, mill.at, mill.radius + kDiverRadius);
}

/// A route's places, and more of them half a metre apart where it passes a mill.
Route finerNear(const Thing& mill, Fixed2 from, const Route& route) {
  Route finer;
  for (const Fixed2 to : route) {
    const int32_t whole = core::length(to - from);
    for (int32_t along = kMetre / 2; along < whole; along += kMetre / 2) {
      const Fixed2 at = from + core::scaled(to - from, along, whole);
      if (isWithin(at, mill.at, mill.radius + 2 * kMetre)) finer.push_back(at);
    }
    finer.push_back(from = to);
  }
  return finer;
}

Route roundMill(const Thing& mill, const Route& route) {
  constexpr int kStep = 20;
  const auto isIn = [&](Fixed2 place) { return isInMill(mill, place); };
  Route rounded;
  for (auto rest = route.begin(); rest != route.end();) {
    const auto entry = std::find_if(rest, route.end(), isIn);
    const auto exit = std::find_if_not(entry, route.end(), isIn);
    // A route that ends in the mill stays as it is.
    rounded.insert(rounded.end(), rest, exit == route.end() ? exit : entry);
    rest = exit;
    if (rest == route.end()) break;
    const int first = angleOf(*entry - mill.at);
    const int sweep = static_cast<core::Angle>((angleOf(*exit - mill.at) - first) * mill.spin);
    for (int turned = kStep; turned < sweep; turned += kStep) {
      rounded.push_back(
          mill.at + core::polar(static_cast<core::Angle>(first + turned * mill.spin), mill.radius * 2 / 3));
    }
  }
  return rounded;
}

/// How long a diver may have to wait for a mover.
int longestWait(const State& state) {
  int ticks = 0;
  for (const Mover& mover : state.movers) ticks = std::max(ticks, mover.thing->period);
  return ticks;
}

}  // namespace

core::Angle angleOf(Fixed2 way) {
  const auto fit = [way](int angle) {
    return core::dot(core::polar(static_cast<core::Angle>(angle), 1 << 16), way);
  };
  int best = 0;
  for (int step = 128; step > 0; step /= 2) {
    const int other = fit(best + step) > fit(best - step) ? best + step : best - step;
    if (fit(other) > fit(best)) best = other;
  }
  return static_cast<core::Angle>(best);
}

Route roundMills(const State& state, Fixed2 from, Route route) {
  for (const Mover& mover : state.movers) {
    if (mover.thing->kind == Kind::Mill)
      route = roundMill(*mover.thing, finerNear(*mover.thing, from, route));
  }
  return route;
}

Route wayRound(const Mover& block, int side) {
  const Thing& thing = *block.thing;
  const Fixed2 rail{thing.dx, thing.dy};
  int32_t radius = 0;
  for (const rope::Point corner : thing.outline)
    radius = std::max(radius, core::length(toFixed(corner) - centreOf(thing)) + centimetres(60));
  Route route;
  for (int turned = 64; turned <= 192; turned += 16)
    route.push_back(centreOf(block) +
                    core::polar(static_cast<core::Angle>(angleOf(rail) + side * turned), radius));
  route.push_back(route.back() + core::resized(rail, railOf(thing) - block.travel + 2 * radius));
  return route;
}

Events Swimmer::step(const Command& command) {
  if (isOver(state_)) return {};
  inputs_.push_back(packCommand(command));
  return advance(state_, inputs_.back());
}

bool Swimmer::wait(int ticks) {
  while (ticks-- > 0) step({});
  return isWell();
}

bool Swimmer::swimTo(Fixed2 place, const Goal& goal) {
  const Diver& diver = state_.lead();
  const bool inMill = std::any_of(state_.movers.begin(), state_.movers.end(),
                                  [place](const Mover& mover) { return isInMill(*mover.thing, place); });
  // Time enough to swim against the fastest current.
  int ticksLeft =
      4 * core::length(place - diver.at()) / kSwimSpeed + 2 * kTicksPerSecond + longestWait(state_);
  while (!isWithin(place, diver.at(), inMill ? kArrivedInMill : kArrived)) {
    if (--ticksLeft < 0 || !isWell() || (goal && goal(state_))) return false;
    step({angleOf(place - diver.at() - core::scaled(diver.velocity, kLead, 1)), Command::kFullEffort});
  }
  return true;
}

bool Swimmer::swim(const Route& route, const Goal& goal) {
  for (const Fixed2 place : roundMills(state_, state_.lead().at(), route)) {
    if (!swimTo(place, goal)) return goal && goal(state_);
  }
  return isWell() && (!goal || goal(state_));
}

bool Swimmer::circle(Fixed2 centre, int turn, const Goal& goal) {
  Route route;
  const int first = angleOf(state_.lead().at() - centre);
  for (int i = 1; i <= 3 * 16; ++i)
    route.push_back(centre + core::polar(static_cast<core::Angle>(first + turn * i * 16), kCirclingRadius));
  return swim(route, goal);
}

bool Swimmer::canHook(const State& state, size_t item) {
  const Fixed2 at = state.items[item].at;
  if (!isWithin(at, state.lead().at(), kHookRange)) return false;
  const Target target = bestTarget(state, state.lead(), angleOf(at - state.lead().at()));
  return target.kind == Target::Kind::Find && target.find == item;
}

bool Swimmer::hook(size_t item) {
  if (state_.items[item].place == Item::Place::Lying)
    step({.hook = true, .aim = angleOf(state_.items[item].at - state_.lead().at())});
  while (state_.lead().hook.phase != Hook::Phase::Stowed && !isOver(state_)) step({});
  return isWell() && state_.items[item].place != Item::Place::Lying;
}

bool Swimmer::reel() {
  for (int ticksLeft = 90 * kTicksPerSecond; state_.hoseOut() > 0 && !isOver(state_); step({.reel = true})) {
    if (--ticksLeft < 0) return false;
  }
  return isWell();
}

}  // namespace clew::dive
