#pragma once

#include "games/dive/rules/setup.hpp"
#include "games/dive/rules/state.hpp"
#include "games/dive/rules/swimming.hpp"
#include "record/rules.hpp"

namespace clew::dive {

/// Both throw unless the cave can be played.
State start(const Setup& setup);
State start(Cave cave);

bool isLegal(const State& state, record::Input input);
Events advance(State& state, record::Input input);
/// The slack hose is only visual, so it is moved only while the dive is watched.
void watch(State& state, bool watched);
/// The crab has every shell and lamp.
bool isWon(const State& state);
bool isOver(const State& state);
/// The number of finds that have been delivered.
int64_t scoreOf(const State& state);
uint64_t hashOf(const State& state);
Outcome outcomeOf(const State& state);
Fixed2 positionOf(const State& state);

extern const record::Rules kRules;

}  // namespace clew::dive
