#include "games/dive/rules/gates.hpp"

#include <algorithm>
#include <utility>

#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/movers.hpp"

namespace clew::dive {
namespace {

void open(State& state, int32_t index, Events& events) {
  Gate& gate = state.gates[static_cast<size_t>(index)];
  gate.open = true;
  clearRock(state, gate.rock);
  events.gateOpened = index;
}

void lightAnemones(State& state, Events& events) {
  for (Anemone& anemone : state.anemones) {
    const bool wasLit = isLit(state, anemone);
    anemone.touched = touchOf(state, anemone.thing->at, kAnemoneReach).has_value();
    events.anemoneLit |= anemone.touched && !wasLit;
  }
}

/// Whether every anemone of a gate is touched, and every block of it is at the end of its rail.
bool isUnlocked(const State& state, int32_t gate) {
  const auto isDark = [gate](const Anemone& anemone) {
    return anemone.thing->opens == gate && !anemone.touched;
  };
  const auto isShort = [gate](const Mover& block) {
    return block.thing->opens == gate && !hasArrived(block);
  };
  return std::none_of(state.anemones.begin(), state.anemones.end(), isDark) &&
         std::none_of(state.movers.begin(), state.movers.end(), isShort);
}

void openUnlockedGates(State& state, Events& events) {
  const auto tryGate = [&](int32_t gate) {
    if (isShut(state, gate) && isUnlocked(state, gate)) open(state, gate, events);
  };
  for (const Anemone& anemone : state.anemones) tryGate(anemone.thing->opens);
  for (const Mover& mover : state.movers) tryGate(mover.thing->opens);
}

/// True on the tick when the loop takes hold.
bool updateLoop(const State& state, size_t rock, int32_t& loop) {
  return !holds(std::exchange(loop, loopOf(state, rock))) && holds(loop);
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
  if (events.anemoneLit || events.blockArrived) openUnlockedGates(state, events);
  for (Wheel& wheel : state.wheels) turnWheel(state, wheel, run, events);
  for (Item& item : state.items) {
    if (item.kind == Kind::Lamp && updateLoop(state, item.rock, item.loop)) events.looped = Kind::Lamp;
  }
}

}  // namespace clew::dive
