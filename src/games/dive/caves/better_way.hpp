#pragma once

#include "games/dive/caves/path_finder.hpp"

/// Searches that guide a player. The page loads them after the first frame, and so each must stay a function
/// of its own.
namespace clew::dive {

struct BetterWay {
  size_t item;
  /// The route from the base.
  Route route;
};

/// For a diver who is out of hose at this place: a way that the hose is long enough for, to the nearest
/// treasure, or if none is near, to the nearest pearl.
[[gnu::noinline]] std::optional<BetterWay> betterWay(const State& state, Fixed2 from);

/// What to do next on the way to the nearest treasure: that treasure, or else whatever opens the first gate
/// in the way.
struct NextStep {
  size_t item;
  int32_t gate = kNoGate;
};

[[gnu::noinline]] std::optional<NextStep> nextStep(const State& state);

}  // namespace clew::dive
