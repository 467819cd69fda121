#pragma once

#include "games/dive/rules/state.hpp"

namespace clew::dive {

/// Winds the diver in by a tick, if the command or the crab calls for it and nothing holds it up.
/// Returns whether it did.
bool advanceWinch(State& state, const Command& command, Events& events);

/// The air has run out: the cargo stays where it is, and the crab hauls the diver back.
void blackOut(State& state, Events& events);

}  // namespace clew::dive
