#pragma once

#include "core/stepwise.hpp"
#include "games/dive/caves/swimmer.hpp"

namespace clew::dive {

/// Plays a dive as far as it can: opens the gates, then brings up the pearls, then the rest. Each trip starts
/// at the base, and is simulated on a copy before it is kept. It never runs out of air, and is deterministic.
std::unique_ptr<core::Stepwise<Swimmer>> beginAutoDive(State state);
inline Swimmer autoDive(State state) { return beginAutoDive(std::move(state))->finish(); }

/// The crab has every find, pearls included.
inline bool isComplete(const State& state) {
  return static_cast<size_t>(scoreOf(state)) == state.items.size();
}

}  // namespace clew::dive
