#include "games/dive/rules/winch.hpp"

#include <algorithm>

#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/creatures.hpp"
#include "games/dive/rules/hook.hpp"

namespace clew::dive {
namespace {

using Place = Item::Place;

constexpr int32_t kFirstSpeed = centimetresPerSecond(200);
constexpr int32_t kLeastGain = 8;
/// The time that the winch plans for a trip. With the braking and the wait for a pearl, it
/// keeps every trip under 8 s.
constexpr int64_t kLongestRun = milliseconds(5600);
/// With a pearl the crab waits this long before it winds, so that a slip of the finger loses nothing.
constexpr int32_t kPearlWarningTicks = milliseconds(900);
/// A haul after a blackout ends at a bell that the diver has visited, if it passes this near.
constexpr int32_t kBellCatch = 3 * kMetre;

bool carriesLamp(const State& state) { return state.count(Kind::Lamp, Place::Carried) > 0; }

void dropPearls(State& state, Events& events) {
  for (Item& item : state.items) {
    if (item.kind != Kind::Pearl || item.place != Place::Carried) continue;
    item = {item.kind, state.diver()};
    events.pearlDropped = true;
  }
}

void liftLamps(State& state, Events& events) {
  for (Item& item : state.items) {
    if (item.kind != Kind::Lamp || item.place != Place::Lying || !holds(item.loop)) continue;
    item.place = Place::Carried;
    clearRock(state.hose, item.rock);
    events.taken = Kind::Lamp;
  }
}

void wind(State& state, Events& events) {
  Winch& winch = state.winch;
  dropPearls(state, events);
  slackenHook(state);
  if (winch.ticks == 0) {
    if (!winch.hauling) liftLamps(state, events);
    const auto needed = static_cast<int32_t>(2 * state.hose.wayHome() / (kLongestRun * kLongestRun) + 1);
    winch.gain = carriesLamp(state) ? needed : std::max(needed, kLeastGain);  // a lamp rises slowly
  }
  // The winch accelerates, and eases off for the last metres.
  const Fixed2 from = state.diver();
  state.hose.reel(kFirstSpeed +
                  std::min<int64_t>(int64_t{winch.gain} * winch.ticks, state.hose.wayHome() / 8));
  state.velocity = state.diver() - from;
  ++winch.ticks;
}

/// Whether the clams along the hose would take more air than comes back between their pinches.
bool isChoked(const State& state) {
  int32_t percentShut = 0;
  for (const Clam& clam : state.clams) {
    if (touchOf(state.hose, clam.thing->at, kClamReach))
      percentShut += 100 * clam.thing->shut / clam.thing->period;
  }
  return percentShut >= 40;
}

bool passesBell(const State& state) {
  return std::any_of(state.bells.begin(), state.bells.end(), [&](const Bell& bell) {
    return bell.reached && state.seesWithin(bell.thing->at, kBellCatch);
  });
}

}  // namespace

bool advanceWinch(State& state, const Command& command, Events& events) {
  Winch& winch = state.winch;
  winch.held = command.reel ? winch.held + 1 : 0;
  const bool arrived = state.hose.wayHome() == 0;
  if (winch.hauling && (arrived || (!state.oneBreath && passesBell(state) && !isChoked(state)))) {
    winch.hauling = false;
    state.air = kFullAir;
    state.velocity = {};
  }
  const bool mindsPearl = state.count(Kind::Pearl, Place::Carried) > 0 && winch.held <= kPearlWarningTicks;
  const bool asked = command.reel && !mindsPearl && !state.pinch();
  if (arrived || !(asked || winch.hauling || carriesLamp(state))) {
    winch.ticks = 0;
    return false;
  }
  wind(state, events);
  return true;
}

void blackOut(State& state, Events& events) {
  for (Item& item : state.items) {
    if (item.place == Place::Hooked) item.place = Place::Lying;
    if (item.place == Place::Carried) item = {item.kind, state.diver()};
  }
  state.hook = {};
  state.air = 0;
  state.winch.hauling = true;
  ++state.blackouts;
  events.blackout = true;
}

}  // namespace clew::dive
