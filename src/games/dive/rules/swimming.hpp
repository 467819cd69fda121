#pragma once

#include "games/dive/rules/state.hpp"

namespace clew::dive {

constexpr int32_t kSwimSpeed = centimetresPerSecond(440);

/// Moves one diver by a tick, under its own strokes, the current and its hook.
void swim(State& state, size_t index, const Command& command, Events& events);

}  // namespace clew::dive
