#pragma once

#include "games/dive/rules/state.hpp"

namespace clew::dive {

/// Winds the divers in by a tick, if a player or the crab calls for it and nothing holds it up.
/// Returns whether it did.
bool advanceWinch(State& state, bool reel, Events& events);

/// Whether a clam has the hose. The winch waits for that, and for no other pinch.
bool isHeldByClam(const State& state);

/// The air has run out: the cargo stays where it is, and the crab hauls the diver back.
void blackOut(State& state, Events& events);

}  // namespace clew::dive
