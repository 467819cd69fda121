#include "games/dive/rules/gates.hpp"

#include <algorithm>
#include <utility>

#include "games/dive/rules/contact.hpp"

namespace clew::dive {
namespace {

void open(State& state, int32_t index, Events& events) {
  Gate& gate = state.gates[static_cast<size_t>(index)];
  gate.open = true;
  clearRock(state.hose, gate.rock);
  events.gateOpened = index;
}

void lightAnemones(State& state, Events& events) {
  for (Anemone& anemone : state.anemones) {
    const bool wasLit = isLit(state, anemone);
    anemone.touched = touchOf(state.hose, anemone.thing->at, kAnemoneReach).has_value();
    events.anemoneLit |= anemone.touched && !wasLit;
  }
  if (!events.anemoneLit) return;
  for (const Anemone& anemone : state.anemones) {
    const int32_t gate = anemone.thing->opens;
    const auto isDark = [gate](const Anemone& other) { return other.thing->opens == gate && !other.touched; };
    if (isShut(state, gate) && std::none_of(state.anemones.begin(), state.anemones.end(), isDark))
      open(state, gate, events);
  }
}

/// True on the tick when the loop takes hold.
bool updateLoop(const State& state, size_t rock, int32_t& loop) {
  return !holds(std::exchange(loop, loopOf(state.hose, rock))) && holds(loop);
}

void turnWheel(State& state, Wheel& wheel, int32_t run, Events& events) {
  const bool tookHold = updateLoop(state, wheel.rock, wheel.loop);
  if (!holds(wheel.loop) || !isShut(state, gateOf(wheel))) {
    wheel.pulled = 0;
    return;
  }
  if (tookHold) events.looped = Kind::Wheel;
  // The winch would undo the loop before enough hose had run, so it turns the wheel at once.
  wheel.pulled += state.winch.ticks > 0 && !state.winch.hauling ? kWheelPull : run;
  events.wheelTurned |= run > 0;
  if (wheel.pulled >= kWheelPull) open(state, gateOf(wheel), events);
}

}  // namespace

bool isLit(const State& state, const Anemone& anemone) {
  return anemone.touched || (anemone.thing->opens != kNoGate && !isShut(state, anemone.thing->opens));
}

void advanceGates(State& state, int32_t run, Events& events) {
  lightAnemones(state, events);
  for (Wheel& wheel : state.wheels) turnWheel(state, wheel, run, events);
  for (Item& item : state.items) {
    if (item.kind == Kind::Lamp && updateLoop(state, item.rock, item.loop)) events.looped = Kind::Lamp;
  }
}

}  // namespace clew::dive
