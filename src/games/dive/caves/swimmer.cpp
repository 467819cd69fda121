#include "games/dive/caves/swimmer.hpp"

#include "games/dive/rules/hook.hpp"

namespace clew::dive {
namespace {

constexpr int32_t kArrived = centimetres(35);
/// Steering allows for this many ticks of drift.
constexpr int32_t kLead = 4;

/// The angle nearest to a direction, found by binary search.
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

}  // namespace

Events Swimmer::step(const Command& command) {
  if (isOver(state_)) return {};
  inputs_.push_back(packCommand(command));
  return advance(state_, inputs_.back());
}

bool Swimmer::wait(int ticks) {
  while (ticks-- > 0) step({});
  return isWell();
}

bool Swimmer::swim(const Route& route, const Goal& goal) {
  for (const Fixed2 place : route) {
    // Time enough to swim against the fastest current.
    int ticksLeft = 4 * core::length(place - state_.diver()) / kSwimSpeed + 2 * kTicksPerSecond;
    while (!isWithin(place, state_.diver(), kArrived)) {
      if (goal && goal(state_)) return true;
      if (--ticksLeft < 0 || !isWell()) return false;
      step({angleOf(place - state_.diver() - core::scaled(state_.velocity, kLead, 1)), Command::kFullEffort});
    }
  }
  return isWell() && (!goal || goal(state_));
}

bool Swimmer::circle(Fixed2 centre, int turn, const Goal& goal) {
  Route route;
  const int first = angleOf(state_.diver() - centre);
  for (int i = 1; i <= 3 * 16; ++i)
    route.push_back(centre + core::polar(static_cast<core::Angle>(first + turn * i * 16), kCirclingRadius));
  return swim(route, goal);
}

bool Swimmer::canHook(const State& state, size_t item) {
  const Fixed2 at = state.items[item].at;
  if (!isWithin(at, state.diver(), kHookRange)) return false;
  const Target target = bestTarget(state, angleOf(at - state.diver()));
  return target.kind == Target::Kind::Find && target.find == item;
}

bool Swimmer::hook(size_t item) {
  if (state_.items[item].place == Item::Place::Lying)
    step({.hook = true, .aim = angleOf(state_.items[item].at - state_.diver())});
  while (state_.hook.phase != Hook::Phase::Stowed && !isOver(state_)) step({});
  return isWell() && state_.items[item].place != Item::Place::Lying;
}

bool Swimmer::reel() {
  for (int ticksLeft = 90 * kTicksPerSecond; state_.hose.wayHome() > 0 && !isOver(state_);
       step({.reel = true})) {
    if (--ticksLeft < 0) return false;
  }
  return isWell();
}

}  // namespace clew::dive
