#pragma once

#include "games/dive/rules/state.hpp"

namespace clew::dive {

constexpr int32_t kHookRange = 6 * kMetre;

/// Where the hook would fly now: the best find in clear water, or else whatever lies straight ahead.
Target bestTarget(const State& state, const Diver& diver, std::optional<core::Angle> aim);

/// Throws the hook if the command says so, and moves it on by a tick.
void advanceHook(State& state, size_t thrower, const Command& command, Events& events);

/// The velocity at which the hook pulls the diver, if it is stuck in rock.
std::optional<Fixed2> hookPull(const Diver& diver);

/// Makes a hook let go of rock.
void slackenHook(Diver& diver);

}  // namespace clew::dive
