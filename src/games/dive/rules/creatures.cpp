#include "games/dive/rules/creatures.hpp"

#include <algorithm>

#include "games/dive/rules/contact.hpp"

namespace clew::dive {
namespace {

using Phase = Eel::Phase;

constexpr int32_t kStingReach = kDiverRadius + centimetres(42);
constexpr int32_t kSting = 3 * kAirPerSecond;
constexpr int32_t kBite = 4 * kAirPerSecond;
constexpr int32_t kNumbTicks = milliseconds(1500);
constexpr int32_t kRecoil = centimetresPerSecond(700);

/// Slower than a diver, so it catches only one who lingers or turns back.
constexpr int32_t kEelSpeed = centimetresPerSecond(340);
constexpr int32_t kSatedTicks = milliseconds(2200);
constexpr int32_t kGoneTicks = milliseconds(7000);

void advanceClam(const State& state, Clam& clam, Events& events) {
  const Thing& thing = *clam.thing;
  if (!isShut(thing, state.ticks) || state.winch.hauling) {
    clam.pinch.reset();
  } else if (clam.pinch) {
    clam.pinch = touchOf(state, thing.at, kClamReach * 3 / 2);
  } else if (phaseOf(thing, state.ticks) == thing.period - thing.shut && state.winch.held == 0 &&
             state.winch.ticks == 0) {
    // A clam never starts a pinch while the player is reeling, so the winch's wait for clams always ends.
    clam.pinch = touchOf(state, thing.at, kClamReach);
    if (clam.pinch) events.pinched = Kind::Clam;
  }
}

bool sting(State& state, Kind kind, Fixed2 from, Events& events) {
  if (state.winch.ticks > 0) return false;
  for (Diver& diver : state.divers) {
    if (diver.invulnerableTicks > 0 || !diver.seesWithin(from, kStingReach) || isSheltered(state, diver))
      continue;
    state.air -= kind == Kind::Eel ? kBite : kSting;
    diver.invulnerableTicks = kNumbTicks;
    diver.velocity = core::resized(diver.at() - from, kRecoil);
    events.stung = kind;
    return true;
  }
  return false;
}

bool pulsesReach(const State& state, int32_t along) { return state.pinch().value_or(INT32_MAX) > along; }

/// An eel follows the hose, which keeps it out of rock.
void follow(const State& state, Eel& eel, int32_t step) {
  const Fixed2 way = pointAlong(state, eel.along) - eel.at;
  const bool onHose = core::length(way) <= 2 * kEelSpeed;
  eel.at = eel.at + (onHose ? way : core::resized(way, 2 * kEelSpeed));
  if (onHose) eel.along = std::max(0, eel.along + step);
}

Phase nextPhase(State& state, Eel& eel, Events& events) {
  const bool preyIsSafe = isSheltered(state) || state.winch.ticks > 0;
  if (eel.phase == Phase::Gone) return eel.age < kGoneTicks ? Phase::Gone : Phase::Asleep;
  if (eel.phase == Phase::Asleep) {
    eel.at = eel.thing->at;
    const std::optional<int32_t> scent = touchOf(state, eel.at, kEelScent);
    if (!scent || preyIsSafe || !pulsesReach(state, *scent)) return Phase::Asleep;
    eel.along = *scent;
    events.eelWoke = true;
    return Phase::Waking;
  }
  if (preyIsSafe || !pulsesReach(state, eel.along)) return Phase::Gone;
  if (eel.phase == Phase::Waking) return eel.age < kEelWakingTicks ? Phase::Waking : Phase::Hunting;
  if (eel.phase == Phase::Sated) {
    if (eel.along > state.hoseOut() + 2 * kMetre) return Phase::Gone;  // the diver has slipped past it
    follow(state, eel, -kEelSpeed / 2);
    return eel.age < kSatedTicks ? Phase::Sated : Phase::Hunting;
  }
  eel.along = std::min(eel.along, state.hoseOut());
  follow(state, eel, kEelSpeed);
  return sting(state, Kind::Eel, eel.at, events) ? Phase::Sated : Phase::Hunting;
}

}  // namespace

Fixed2 placeOf(const Thing& stinger, int32_t ticks) {
  if (stinger.kind != Kind::Jelly) return stinger.at;
  const auto angle = static_cast<core::Angle>(phaseOf(stinger, ticks) * 256 / stinger.period);
  return stinger.at + core::scaled({stinger.dx, stinger.dy}, core::polar(angle, kMetre).y, kMetre);
}

bool isSheltered(const State& state, const Diver& diver) {
  return state.isHome(diver) || std::any_of(state.bells.begin(), state.bells.end(), [&](const Bell& bell) {
           return diver.seesWithin(bell.thing->at, kHomeRadius);
         });
}

bool isSheltered(const State& state) {
  return isSheltered(state, state.lead()) ||
         (state.divers.size() > 1 && isSheltered(state, state.divers.back()));
}

void advanceCreatures(State& state, Events& events) {
  for (Diver& diver : state.divers) diver.invulnerableTicks = std::max(0, diver.invulnerableTicks - 1);
  for (Clam& clam : state.clams) advanceClam(state, clam, events);
  for (const Thing* stinger : state.stingers)
    sting(state, stinger->kind, placeOf(*stinger, state.ticks), events);
  for (Eel& eel : state.eels) {
    const Phase next = nextPhase(state, eel, events);
    eel.age = next == eel.phase ? eel.age + 1 : 0;
    eel.phase = next;
  }
}

}  // namespace clew::dive
