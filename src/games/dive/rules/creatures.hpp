#pragma once

#include "games/dive/rules/state.hpp"

namespace clew::dive {

/// A clam that shuts catches a hose that is this near.
constexpr int32_t kClamReach = centimetres(130);
constexpr int32_t kEelWakingTicks = milliseconds(1400);

/// How far a clam or a jelly is through its period. A clam is shut for the end of it.
inline int32_t beatOf(const Thing& thing, int32_t ticks) { return (ticks + thing.phase) % thing.period; }

inline bool isShut(const Thing& clam, int32_t ticks) {
  return beatOf(clam, ticks) >= clam.period - clam.shut;
}

/// Of a jelly or an urchin.
Fixed2 placeOf(const Thing& stinger, int32_t ticks);

/// At home or under a bell, where there is air and nothing bites.
bool isSheltered(const State& state);

/// Moves clams, jellies and eels on by a tick, with what they do to the air.
void advanceCreatures(State& state, Events& events);

}  // namespace clew::dive
