#include "games/dive/rules/winch.hpp"

#include <algorithm>

#include "games/dive/rules/buddy.hpp"
#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/creatures.hpp"
#include "games/dive/rules/hook.hpp"
#include "games/dive/rules/movers.hpp"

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
    item = {item.kind, state.divers[item.carrier].at()};
    events.pearlDropped = true;
  }
}

void liftLamps(State& state, Events& events) {
  for (Item& item : state.items) {
    if (item.kind != Kind::Lamp || item.place != Place::Lying || !holds(item.loop)) continue;
    item.place = Place::Carried;
    clearRock(state, item.rock);
    events.taken = Kind::Lamp;
  }
}

/// The rope's own figure ends at a mover that bars the way, and the winch does not.
int64_t wayHome(const State& state) {
  int64_t sum = 0;
  for (const Diver& diver : state.divers) sum += std::max(diver.hose.wayHome(), diver.hose.length());
  return sum;
}

/// Winds one diver in along its own stretch. Whatever bars the way gives way.
void pullIn(State& state, size_t index, int64_t distance, Events& events) {
  Diver& diver = state.divers[index];
  const auto isHeldUp = [&] { return diver.hose.reel(distance) && diver.hose.length() > 0; };
  if (isHeldUp()) {
    // A diver whom a mover has pushed may need a little more hose to get round a bump.
    diver.hose.setLimit(0);
    while (isHeldUp() && giveWay(state, diver)) events.gaveWay = true;
  }
  diver.hose.setLimit(std::max<int64_t>(diver.hose.length(), stretchOf(*state.cave, index)));
}

void wind(State& state, Events& events) {
  Winch& winch = state.winch;
  dropPearls(state, events);
  if (winch.ticks == 0) {
    if (!winch.hauling) liftLamps(state, events);
    const auto needed = static_cast<int32_t>(2 * wayHome(state) / (kLongestRun * kLongestRun) + 1);
    winch.gain = carriesLamp(state) ? needed : std::max(needed, kLeastGain);  // a lamp rises slowly
  }
  // The winch accelerates, and eases off for the last metres.
  const int64_t speed = kFirstSpeed + std::min(int64_t{winch.gain} * winch.ticks, wayHome(state) / 8);
  for (size_t i = 0; i < state.divers.size(); ++i) {
    Diver& diver = state.divers[i];
    slackenHook(diver);
    const Fixed2 from = diver.at();
    // The buddy comes twice as fast, and so catches up.
    pullIn(state, i, i == 0 ? speed : 2 * speed, events);
    if (i == 0) towBuddy(state);
    diver.velocity = diver.at() - from;
  }
  ++winch.ticks;
}

/// Whether the clams along the hose would take more air than comes back between their pinches.
bool isChoked(const State& state) {
  int32_t percentShut = 0;
  for (const Clam& clam : state.clams) {
    if (touchOf(state, clam.thing->at, kClamReach))
      percentShut += 100 * clam.thing->shut / clam.thing->period;
  }
  return percentShut >= 40;
}

bool passesBell(const State& state) {
  return std::any_of(state.bells.begin(), state.bells.end(), [&](const Bell& bell) {
    return bell.reached && state.lead().seesWithin(bell.thing->at, kBellCatch);
  });
}

}  // namespace

bool isHeldByClam(const State& state) {
  return std::any_of(state.clams.begin(), state.clams.end(), [](const Clam& clam) { return clam.pinch; });
}

bool advanceWinch(State& state, bool reel, Events& events) {
  Winch& winch = state.winch;
  winch.held = reel ? winch.held + 1 : 0;
  const bool arrived = state.hoseOut() == 0;
  winch.heaving &= !arrived;
  if (winch.hauling && (arrived || (!state.oneBreath && passesBell(state) && !isChoked(state)))) {
    winch.hauling = false;
    state.air = kFullAir;
    for (Diver& diver : state.divers) diver.velocity = {};
  }
  const bool mindsPearl = state.count(Kind::Pearl, Place::Carried) > 0 && winch.held <= kPearlWarningTicks;
  const bool asked = reel && !mindsPearl && !isHeldByClam(state);
  if (arrived || !(asked || winch.hauling || winch.heaving || carriesLamp(state))) {
    winch.ticks = 0;
    return false;
  }
  wind(state, events);
  return true;
}

void blackOut(State& state, Events& events) {
  for (Item& item : state.items) {
    if (item.place == Place::Hooked) item.place = Place::Lying;
    if (item.place == Place::Carried) item = {item.kind, state.divers[item.carrier].at()};
  }
  for (Diver& diver : state.divers) diver.hook = {};
  state.air = 0;
  state.winch.hauling = true;
  ++state.blackouts;
  events.blackout = true;
}

}  // namespace clew::dive
