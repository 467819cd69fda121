#pragma once

#include "core/game.hpp"
#include "games/dive/rules/state.hpp"

namespace clew::dive {

/// The crab takes the cargo of a diver who is this near the base.
constexpr int32_t kHomeRadius = centimetres(150);

/// Options: "cave", as formatCave writes it. "dive" names it.
State start(const core::Options& options);
State start(Cave cave);

/// From the lowest bit: swim (8 bits), effort (2), hook, reel, whether it aims, aim (8).
core::Input packCommand(const Command& command);
Command unpackCommand(core::Input input);

bool isLegal(const State& state, core::Input input);
Events advance(State& state, core::Input input);
bool isOver(const State& state);
/// The finds that the crab has.
int64_t scoreOf(const State& state);
uint64_t hashOf(const State& state);
/// "shells" and "pearls" delivered, "ticks", and "most_hose" in centimetres.
core::Facts factsOf(const State& state);
Fixed2 positionOf(const State& state);

extern const core::GameKind kKind;

}  // namespace clew::dive
