#include "games/dive/screen/overlay/crab_talk.hpp"

#include <algorithm>

#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/gates.hpp"
#include "games/dive/rules/hook.hpp"
#include "games/dive/rules/movers.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/rules/winch.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {
namespace {

using Place = Item::Place;

constexpr int kLineTicks = 6 * kTicksPerSecond;
/// A remark about something in sight never replaces a line that is younger than this.
constexpr int kReadingTicks = 3 * kTicksPerSecond;

/// The hint comes after this long with no treasure and no gate, and then again as often. A setback brings it
/// nearer.
constexpr int kStuckTicks = 45 * kTicksPerSecond;
constexpr int kTicksOfASetback = 22 * kTicksPerSecond;

constexpr const char* kBlackoutLine = N_("Out of air! I've got you. What you carried waits where it fell.");
constexpr const char* kRideLine = N_("Hold on tight. Up you come!");
constexpr const char* kEelLine = N_("An eel! It follows the pulses. Keep swimming!");
constexpr const char* kAnemoneLine = N_("They glow while the hose touches them. Light them all at once!");

bool isInTrouble(const State& state) {
  const bool hunted = std::any_of(state.eels.begin(), state.eels.end(), [&](const Eel& eel) {
    return eel.phase == Eel::Phase::Hunting && isWithin(eel.at, state.lead().at(), 2 * kMetre);
  });
  return !state.winch.hauling && (hunted || (state.air < kFullAir / 3 && state.pinch()));
}

bool isInSight(const State& state, Fixed2 at, int32_t rim = 0) {
  return isWithin(at, state.lead().at(), 7 * kMetre) &&
         state.lead().sees(at + core::resized(state.lead().at() - at, rim));
}

bool isAtVines(const State& state) {
  return std::any_of(state.anemones.begin(), state.anemones.end(), [&](const Anemone& anemone) {
    if (!isShut(state, anemone.thing->opens)) return false;
    const rope::Polygon& gate = state.gates[static_cast<size_t>(anemone.thing->opens)].thing->outline;
    return isWithin(nearestOn(toFixed(gate.front()), toFixed(gate[gate.size() / 2]), state.lead().at()),
                    state.lead().at(), 2 * kMetre);
  });
}

template <class Things, class Test>
bool anyInSight(const State& state, const Things& things, int32_t rim, Test matters) {
  return std::any_of(things.begin(), things.end(), [&](const auto& each) {
    return matters(each) && isInSight(state, each.thing->at, rim);
  });
}

const Mover* moverInSight(const State& state) {
  const auto found = std::find_if(state.movers.begin(), state.movers.end(), [&](const Mover& mover) {
    return isWithin(centreOf(mover), state.lead().at(), 5 * kMetre + mover.thing->radius) &&
           (mover.thing->kind != Kind::Block || !hasArrived(mover));
  });
  return found == state.movers.end() ? nullptr : &*found;
}

/// A cave with gates has its hint about them, which is of no use once they are open.
bool isHintSpent(const State& state) {
  return !state.gates.empty() &&
         std::all_of(state.gates.begin(), state.gates.end(), [](const Gate& gate) { return gate.open; });
}

bool gripsWheel(const State& state) {
  return std::any_of(state.wheels.begin(), state.wheels.end(),
                     [&](const Wheel& wheel) { return holds(wheel.loop) && isShut(state, gateOf(wheel)); });
}

}  // namespace

CrabTalk::CrabTalk(const Story& story, Learnt learnt) : story_(story), learnt_(learnt) {
  say(story.greeting);
}

void CrabTalk::recall(const State& state, const Events& events) {
  onCargo(state, events);
  noteStrain(state, events);
}

void CrabTalk::resume(const State& state) {
  const bool hunted = std::any_of(state.eels.begin(), state.eels.end(),
                                  [](const Eel& eel) { return eel.phase == Eel::Phase::Hunting; });
  if (strainedAt_ && state.goals(Place::Lying) > 0) way_ = betterWay(state, *strainedAt_);
  say(state.winch.hauling                           ? kBlackoutLine
      : state.count(Kind::Lamp, Place::Carried) > 0 ? kRideLine
      : state.pinch()                               ? N_("Quick! The hose is still pinched.")
      : hunted                                      ? kEelLine
      : way_ ? N_("There you are! The gold dots still show the shorter way.")
             : N_("There you are! I kept pumping."));
}

std::string CrabTalk::line() const { return ticksLeft_ > 0 && !holdsBack_ ? ui::tr(line_) : ""; }

void CrabTalk::say(const char* line) {
  line_ = line;
  ticksLeft_ = kLineTicks;
}

bool CrabTalk::sayOnce(const char* line) {
  const bool isNew = said_.insert(line).second;
  if (isNew) say(line);
  return isNew;
}

bool CrabTalk::teach(Topic topic, const char* line) {
  return !learnt_[static_cast<size_t>(topic)] && sayOnce(line);
}

void CrabTalk::thank(const State& state, Kind kind) {
  const bool pearlsLeft = state.count(Kind::Pearl, Place::Delivered) < state.count(Kind::Pearl);
  if (isWon(state)) return say(story_.farewell);
  if (kind == Kind::Pearl) return say(N_("Oh, it shines! And not a scratch on it."));
  const bool lastLeft = state.goals() - state.goals(Place::Delivered) == 1;
  if (story_.midway != nullptr && sayOnce(story_.midway)) return;
  say(lastLeft && pearlsLeft ? N_("One more and we're done. If you want pearls, fetch them first.")
                             : N_("Well done! Down you go again."));
}

void CrabTalk::advise(const State& state) {
  if (bestTarget(state, state.lead(), {}).kind == Target::Kind::Find)
    return say(N_("That's all the hose. But your hook can reach it!"));
  if (state.goals(Place::Lying) == 0) return say(N_("That's all the hose. Reel in, and we're done!"));
  if (gripsWheel(state)) return say(N_("That's all the hose. Hold Reel, and I'll turn the wheel!"));
  way_ = maySearch_ ? betterWay(state, state.lead().at()) : std::nullopt;
  say(!way_ ? N_("That's all the hose! Every rock that you wrap spends some.")
      : state.items[way_->item].kind == Kind::Pearl
          ? N_("That's all the hose! If it's that pearl you want, follow the gold dots.")
          : N_("That's all the hose! Go back and follow the gold dots: that way is shorter."));
}

bool CrabTalk::noteStrain(const State& state, const Events& events) {
  strainTicks_ = events.strained ? strainTicks_ + 1 : 0;
  if (events.taken) strainedAt_.reset();
  if (strainTicks_ != kTicksPerSecond / 4) return false;
  strainedAt_ = state.lead().at();
  return true;
}

bool CrabTalk::onStuck(const State& state, const Events& events) {
  const bool gained = events.gateOpened || (events.taken && events.taken != Kind::Pearl);
  // A diver who is busy with pearls is not stuck.
  const bool busy = state.count(Kind::Pearl, Place::Carried) > 0 || state.goals(Place::Lying) == 0;
  // One who hangs still gets the hint before the dive pauses.
  const bool isStill = core::length(state.lead().velocity) < centimetresPerSecond(20);
  fruitlessTicks_ = gained || busy ? 0 : fruitlessTicks_ + (isStill ? 2 : 1);
  if (story_.hint == nullptr || isHintSpent(state) || fruitlessTicks_ < kStuckTicks || ticksLeft_ > 0 ||
      state.winch.ticks > 0)
    return false;
  fruitlessTicks_ = 0;
  say(story_.hint);
  ticksLeft_ = 2 * kLineTicks;
  return true;
}

bool CrabTalk::onCargo(const State& state, const Events& events) {
  const bool hasPearl = state.count(Kind::Pearl, Place::Carried) > 0;
  if (events.delivered) {
    thank(state, *events.delivered);
  } else if (events.taken == Kind::Lamp) {
    say(kRideLine);
  } else if (events.pearlDropped) {
    say(N_("The pearl will wait where you left it."));
  } else if (hasPearl && state.winch.held == 1) {
    say(N_("My winch would crack that pearl! Keep holding, and it stays behind."));
  } else if (events.taken == Kind::Pearl) {
    return sayOnce(state.bells.empty()
                       ? N_("A pearl! Too fragile for my winch. Follow the hose and swim it home.")
                       : N_("A pearl! Swim it home, or to a diving bell."));
  } else if (events.gateOpened) {
    say(state.hoseLeft() < state.cave->hose * 2 / 3
            ? N_("It's open for good. Swim back or reel in, and you'll have more hose.")
            : N_("It's open, and it stays open!"));
  } else if (events.looped) {
    say(events.looped == Kind::Lamp ? N_("You've lassoed it! Now hold Reel!")
                                    : N_("It grips! Now pull: keep swimming."));
  } else if (events.anemoneLit) {
    return teach(Topic::Anemones, kAnemoneLine);
  } else if (events.taken && state.goals(Place::Lying) == 0 && state.count(Kind::Pearl, Place::Lying) > 0) {
    say(N_("That's what we came for! Reel in to finish, or hunt for pearls first."));
  } else {
    return events.taken && !hasPearl &&
           teach(Topic::Basics, state.goals(Place::Lying) > 0
                                    ? N_("Got one! Swim on, or hold Reel to bring it home.")
                                    : N_("Got it! Now hold Reel, and I'll wind you home."));
  }
  return true;
}

bool CrabTalk::onTrouble(const State& state, const Events& events) {
  const bool strains = noteStrain(state, events);
  if (events.blackout || strains) fruitlessTicks_ += kTicksOfASetback;
  if (events.blackout) {
    say(state.oneBreath ? N_("Out of air! That's deep enough for today.")
        : hadCargo_     ? kBlackoutLine
                        : N_("Out of air! I've got you."));
  } else if (isHeldByClam(state) && state.winch.held == 1) {
    say(N_("A clam has the hose! Keep holding: I'll wind when it lets go."));
  } else if (strains) {
    advise(state);
  } else if (events.pinched) {
    return events.pinched == Kind::Clam
               ? teach(Topic::Clams, N_("A clam has the hose! The air comes back when it opens."))
               : teach(Topic::Machines, N_("It has shut on the hose! The air comes back when it lets go."));
  } else if (events.gaveWay) {
    return sayOnce(N_("Heave! Nothing stops my winch."));
  } else if (events.eelWoke) {
    return teach(Topic::Eels, kEelLine);
  } else if (events.bellReached) {
    return teach(Topic::Clams, N_("A diving bell! It has air, and it takes pearls."));
  } else if (events.stung == Kind::Eel) {
    return sayOnce(N_("It bit you! Bites cost air."));
  } else {
    return events.stung && teach(Topic::Basics, N_("Ouch! Stings cost air."));
  }
  return true;
}

void CrabTalk::onMover(const Mover& mover) {
  if (mover.thing->kind == Kind::Mill) sayOnce(N_("A mill! Go the way that it turns."));
  if (mover.thing->kind == Kind::Sluice) teach(Topic::Machines, N_("Its dial shows when it will move."));
  if (mover.thing->kind == Kind::Block)
    teach(Topic::Blocks, N_("Bend the hose round that block. It slides when its ring is full."));
}

void CrabTalk::onSights(const State& state) {
  constexpr int32_t kRim = kDrumRadius + centimetres(10);
  const auto isDark = [&](const Anemone& anemone) { return !isLit(state, anemone); };
  const auto opensGate = [&](const Wheel& wheel) {
    return isShut(state, wheel.thing->opens) || isShut(state, wheel.thing->opensBack);
  };
  const auto isLamp = [&](const Item& item) {
    return item.kind == Kind::Lamp && item.place == Place::Lying && isInSight(state, item.at, kRim);
  };
  const auto carries = [&](const Current& current) { return current.area.inside(state.lead().hose.end()); };
  const Target target = bestTarget(state, state.lead(), {});
  if (std::any_of(state.items.begin(), state.items.end(), isLamp)) {
    sayOnce(N_("Too big for the hook. Swim right round it to lasso it!"));
  } else if (target.kind == Target::Kind::Find && state.items[target.find].kind == Kind::Shell) {
    teach(Topic::Basics, N_("There! Throw your hook while it's marked."));
  } else if (anyInSight(state, state.anemones, 0, isDark)) {
    teach(Topic::Anemones, kAnemoneLine);
  } else if (isAtVines(state)) {
    teach(Topic::Anemones, N_("Those vines part when their anemones glow. Follow the dots."));
  } else if (anyInSight(state, state.wheels, kRim, opensGate)) {
    teach(Topic::Wheels, N_("Swim right round that wheel, the way that a hatch's arrow shows."));
  } else if (const Mover* mover = moverInSight(state)) {
    onMover(*mover);
  } else if (std::any_of(state.currents.begin(), state.currents.end(), carries)) {
    teach(Topic::Basics, N_("A current! To go against it, hook from rock to rock."));
  }
}

void CrabTalk::observe(const State& state, const Events& events, bool maySearch) {
  maySearch_ = maySearch;
  const bool isDone = state.goals(Place::Lying) == 0;
  if (way_ && (state.items[way_->item].place != Place::Lying || isDone)) way_.reset();
  holdsBack_ = isInTrouble(state);
  if (!holdsBack_) --ticksLeft_;

  // Cargo matters more than any trouble but a blackout, so it speaks last.
  bool spoke = onTrouble(state, events);
  spoke |= !events.blackout && onCargo(state, events);
  spoke |= onStuck(state, events);
  if (!spoke && ticksLeft_ < kLineTicks - kReadingTicks && state.winch.ticks == 0) onSights(state);
  hadCargo_ = state.goals(Place::Carried) + state.count(Kind::Pearl, Place::Carried) > 0;
}

}  // namespace clew::dive
