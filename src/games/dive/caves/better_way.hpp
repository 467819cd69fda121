#pragma once

#include "games/dive/caves/path_finder.hpp"

namespace clew::dive {

struct BetterWay {
  size_t item;
  /// The route from the base.
  Route route;
};

/// For a diver at the end of the hose: a way to the nearest find that the hose is long enough for.
/// The page loads it after the first frame, and so it must stay a function of its own.
[[gnu::noinline]] std::optional<BetterWay> betterWay(const State& state);

}  // namespace clew::dive
