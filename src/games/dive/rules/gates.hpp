#pragma once

#include "games/dive/rules/state.hpp"

namespace clew::dive {

/// An anemone glows while the hose is this near.
constexpr int32_t kAnemoneReach = centimetres(135);
/// The length of hose that must run round a wheel to open its gate.
constexpr int32_t kWheelPull = centimetres(250);

/// Lights anemones, turns wheels and loops lamps, after `run` of hose has gone out or in.
void advanceGates(State& state, int32_t run, Events& events);

/// Whether there is such a gate, and it is still shut.
inline bool isShut(const State& state, int32_t gate) {
  return gate != kNoGate && !state.gates[static_cast<size_t>(gate)].open;
}

/// Whether an anemone glows. It stays lit once its gate is open.
bool isLit(const State& state, const Anemone& anemone);

/// The gate that the wheel's current loop would open.
inline int32_t gateOf(const Wheel& wheel) {
  return wheel.loop > 0 ? wheel.thing->opens : wheel.thing->opensBack;
}

}  // namespace clew::dive
