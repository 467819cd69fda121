#pragma once

#include "core/game.hpp"
#include "games/dive/rules/state.hpp"

namespace clew::dive {

constexpr int32_t kSwimSpeed = centimetresPerSecond(440);
constexpr std::string_view kAbyss = "abyss";

/// Options: "cave", as formatCave writes it, and "dive", which names it. In kAbyss there is one breath.
State start(const core::Options& options);
State start(Cave cave);

/// From the lowest bit: swim (8 bits), effort (2), hook, reel, whether it aims, aim (8).
core::Input packCommand(const Command& command);
Command unpackCommand(core::Input input);

bool isLegal(const State& state, core::Input input);
Events advance(State& state, core::Input input);
/// The crab has every shell and lamp.
bool isWon(const State& state);
bool isOver(const State& state);
/// The finds that the crab has.
int64_t scoreOf(const State& state);
uint64_t hashOf(const State& state);
/// "shells" (with lamps) and "pearls" delivered, "won", "blackouts", "ticks", and in centimetres "most_hose",
/// "par" and the cave's "depth".
core::Facts factsOf(const State& state);
Fixed2 positionOf(const State& state);

extern const core::GameKind kKind;

}  // namespace clew::dive
