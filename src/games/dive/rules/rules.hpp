#pragma once

#include "games/dive/rules/setup.hpp"
#include "games/dive/rules/state.hpp"
#include "record/rules.hpp"

namespace clew::dive {

constexpr int32_t kSwimSpeed = centimetresPerSecond(440);

/// Both throw unless the cave can be played.
State start(const Setup& setup);
State start(Cave cave);

/// The layout from the lowest bit: swim (8 bits), effort (2), hook (1), reel (1), whether
/// there is an aim (1), aim (8).
record::Input packCommand(const Command& command);
Command unpackCommand(record::Input input);

bool isLegal(const State& state, record::Input input);
Events advance(State& state, record::Input input);
/// The crab has every shell and lamp.
/// The slack hose is only visual, so it is moved only while the dive is watched.
void watch(State& state, bool watched);
bool isWon(const State& state);
bool isOver(const State& state);
/// The number of finds that have been delivered.
int64_t scoreOf(const State& state);
uint64_t hashOf(const State& state);
Outcome outcomeOf(const State& state);
Fixed2 positionOf(const State& state);

extern const record::Rules kRules;

}  // namespace clew::dive
