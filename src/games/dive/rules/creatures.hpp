#pragma once

#include "games/dive/rules/state.hpp"

namespace clew::dive {

/// A clam that shuts catches a hose that is this near.
constexpr int32_t kClamReach = centimetres(130);
/// An eel wakes to a hose that comes this near.
constexpr int32_t kEelScent = 5 * kMetre;
constexpr int32_t kEelWakingTicks = milliseconds(1400);

/// How many ticks a thing is into its period. A clam or a sluice is shut for the last part of the period.
inline int32_t phaseOf(const Thing& thing, int32_t ticks) { return (ticks + thing.phase) % thing.period; }

inline bool isShut(const Thing& clam, int32_t ticks) {
  return phaseOf(clam, ticks) >= clam.period - clam.shut;
}

/// Where a jelly or an urchin is at this tick.
Fixed2 placeOf(const Thing& stinger, int32_t ticks);

/// Whether the diver is at the base or under a bell, where there is air and nothing bites.
bool isSheltered(const State& state, const Diver& diver);
/// Whether any diver is.
bool isSheltered(const State& state);

/// Advances clams, jellies and eels by a tick, and applies their stings and pinches.
void advanceCreatures(State& state, Events& events);

}  // namespace clew::dive
