#include "games/dive/rules/rules.hpp"

#include <algorithm>
#include <array>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "games/dive/rules/buddy.hpp"
#include "games/dive/rules/creatures.hpp"
#include "games/dive/rules/gates.hpp"
#include "games/dive/rules/hook.hpp"
#include "games/dive/rules/movers.hpp"
#include "games/dive/rules/winch.hpp"

namespace clew::dive {
namespace {

using Place = Item::Place;

constexpr int32_t kLink = centimetres(25);
/// The drawn hose settles quickly onto the taut path, since that is what anemones and clams react to.
constexpr int32_t kSettle = 100;
constexpr int32_t kTicksToStraighten = 512;
constexpr int32_t kTouch = kDiverRadius + centimetres(45);

/// Adds a thing's changing part to the state. `rock` is its index in the world, if it is solid.
void settle(State& state, const Thing& thing, size_t rock) {
  switch (thing.kind) {
    case Kind::Gate: return state.gates.push_back({&thing, rock});
    case Kind::Current: return state.currents.push_back({&thing, rope::World({thing.outline})});
    case Kind::Shell:
    case Kind::Pearl:
    case Kind::Lamp: return state.items.push_back({thing.kind, thing.at, Place::Lying, rock});
    case Kind::Bell: return state.bells.push_back({&thing});
    case Kind::Anemone: return state.anemones.push_back({&thing});
    case Kind::Wheel: return state.wheels.push_back({&thing, rock});
    case Kind::Clam: return state.clams.push_back({&thing});
    case Kind::Jelly:
    case Kind::Urchin: return state.stingers.push_back(&thing);
    case Kind::Eel: return state.eels.push_back({&thing, thing.at});
    case Kind::Block:
    case Kind::Sluice:
    case Kind::Mill: return state.movers.push_back(makeMover(thing));
    default: return;
  }
}

/// Puts the cave's solid things in a world, and the changing part of each thing in the state.
rope::World furnish(State& state) {
  std::vector<rope::Polygon> rocks;
  for (const Thing& thing : state.cave->things) {
    settle(state, thing, rocks.size());
    if (std::optional<rope::Polygon> solid = solidOf(thing)) rocks.push_back(std::move(*solid));
  }
  rope::World world(std::move(rocks));
  for (Mover& mover : state.movers) mover.rock = world.add(bodyOf(*mover.thing, mover.travel));
  return world;
}

void move(State& state, std::span<const Command> commands, Events& events) {
  const bool wasWinding = state.winch.ticks > 0;
  const bool reel = commands.front().reel || commands.back().reel;
  if (advanceWinch(state, reel, events)) return;
  for (size_t i = 0; i < commands.size(); ++i) {
    Diver& diver = state.divers[i];
    if (wasWinding && core::length(diver.velocity) > kSwimSpeed)
      diver.velocity = core::resized(diver.velocity, kSwimSpeed);
    swim(state, i, reel && state.isHome(diver) ? Command{} : commands[i], events);
  }
}

void handleItems(State& state, size_t index, Events& events) {
  const Diver& diver = state.divers[index];
  const bool winding = state.winch.ticks > 0;
  for (Item& item : state.items) {
    if (item.place == Place::Carried && item.carrier == index &&
        (state.isHome(diver) || (item.kind == Kind::Pearl && isSheltered(state, diver)))) {
      item.place = Place::Delivered;
      events.delivered = item.kind;
    } else if (item.place == Place::Lying && item.kind != Kind::Lamp && !winding &&
               diver.seesWithin(item.at, kTouch)) {
      item.place = Place::Carried;
      item.carrier = index;
      events.taken = item.kind;
    }
  }
  for (Bell& bell : state.bells) {
    if (bell.reached || winding || !diver.seesWithin(bell.thing->at, 2 * kHomeRadius)) continue;
    bell.reached = events.bellReached = true;
  }
}

/// The air that the diver gains in a tick, which is negative while the hose is pinched.
int32_t airFlow(const State& state) {
  if (isSheltered(state)) return 30;
  if (state.pinch()) return -3;
  // An eel on the hose eats the pulses of air, so the reserve does not refill.
  const auto feeds = [](const Eel& eel) {
    return eel.phase == Eel::Phase::Hunting || eel.phase == Eel::Phase::Sated;
  };
  return std::any_of(state.eels.begin(), state.eels.end(), feeds) ? 0 : 2;
}

void breathe(State& state, Events& events) {
  if (state.winch.hauling) return;
  state.air = std::min(kFullAir, state.air + airFlow(state));
  if (state.air <= 0) blackOut(state, events);
}

/// Sends slow waves along the slack hose. They are only visual.
void sway(rope::Rope& hose, int32_t time) {
  hose.relax([time](rope::Point at) {
    const auto phase = [&](int32_t along, int32_t pace) {
      return static_cast<core::Angle>(along / 110 + time * pace / 8);
    };
    return rope::Point{core::polar(phase(at.y, 7), 36).x, core::polar(phase(at.x, 5), 28).y};
  });
}

/// The second version adds movers, the buddy and two looks, and changes nothing else. So it plays the first
/// too.
std::unique_ptr<record::Game> startVersion2(const record::Options& options, uint64_t /*seed*/) {
  return record::makeGame(start(readSetup(options)));
}

uint32_t versionFor(const record::Options& options) {
  const Cave cave = core::within(N_("its cave"), [&] { return parseCave(readSetup(options).cave); });
  return needsSecondRules(cave) ? 2 : 1;
}

void writeHook(core::ByteWriter& writer, const Diver& diver) {
  writer.number(static_cast<uint64_t>(diver.hook.phase)).integer(diver.hook.tip.x).integer(diver.hook.tip.y);
}

void writeMotion(core::ByteWriter& writer, const Diver& diver) {
  writer.number(diver.hose.taut().size());
  for (const rope::Point point : diver.hose.taut()) writer.integer(point.x).integer(point.y);
  writer.integer(diver.velocity.x).integer(diver.velocity.y).number(diver.facing);
}

}  // namespace

const record::Rules kRules{"dive", {startVersion2, startVersion2}, versionFor};

State start(const Setup& setup) {
  State state = core::within(N_("its cave"), [&] { return start(parseCave(setup.cave)); });
  state.oneBreath = setup.site == kAbyss;
  return state;
}

State start(Cave cave) try {
  State state{std::make_shared<const Cave>(std::move(cave))};
  const rope::World world = furnish(state);
  for (size_t i = 0; i < (state.cave->buddy > 0 ? 2 : 1); ++i) {
    state.divers.push_back({rope::Rope(world, toPoint(state.cave->base),
                                       {kLink, kDiverRadius, stretchOf(*state.cave, i), kSettle})});
  }
  if (state.goals() == 0) throw core::Error(N_("it has no shell or lamp to bring up"));
  return state;
} catch (const rope::Error& error) {
  throw core::Error("{0}", error.what());
}

bool isLegal(const State& state, record::Input input) {
  return packCommand(unpackCommand(input), state.divers.size() > 1 ? unpackCommand(input, 1) : Command{}) ==
         input;
}

Events advance(State& state, record::Input input) {
  Events events;
  const int32_t before = state.hoseOut();
  std::array<Command, 2> commands;
  for (size_t i = 0; i < state.divers.size(); ++i) {
    Command& command = commands[i] = unpackCommand(input, i);
    if (state.winch.hauling) command = {.reel = command.reel};
    if (command.effort > 0) state.divers[i].facing = command.swim;
    if (command.aim) state.divers[i].facing = *command.aim;
    advanceHook(state, i, command, events);
  }
  move(state, std::span(commands).first(state.divers.size()), events);
  if (!state.movers.empty()) advanceMovers(state, events);
  advanceGates(state, std::max(state.hoseOut() - before, before - state.hoseOut()), events);
  for (size_t i = 0; i < state.divers.size(); ++i) handleItems(state, i, events);
  advanceCreatures(state, events);
  breathe(state, events);
  for (Diver& diver : state.divers) {
    if (state.watched) sway(diver.hose, state.ticks);
    // Unless it is relaxed, the slack hose follows every stroke that the diver has made.
    if (!state.watched && state.ticks % kTicksToStraighten == 0) diver.hose.straighten();
  }
  state.mostHose = std::max(state.mostHose, state.hoseOut());
  ++state.ticks;
  return events;
}

void watch(State& state, bool watched) {
  for (Diver& diver : state.divers) {
    if (watched && !state.watched) diver.hose.straighten();
  }
  state.watched = watched;
}

bool isWon(const State& state) { return state.goals(Place::Delivered) == state.goals(); }

bool isOver(const State& state) {
  return isWon(state) || (state.oneBreath && state.blackouts > 0 && !state.winch.hauling);
}

int64_t scoreOf(const State& state) {
  return state.goals(Place::Delivered) + state.count(Kind::Pearl, Place::Delivered);
}

uint64_t hashOf(const State& state) {
  core::ByteWriter writer;
  const auto add = [&writer](Fixed2 v) { writer.integer(v.x).integer(v.y); };
  const auto count = [&writer](auto value) { writer.number(static_cast<uint64_t>(value)); };
  writeMotion(writer.integer(state.ticks), state.lead());
  writer.integer(state.winch.held).integer(state.winch.ticks).integer(state.winch.gain);
  count(state.winch.hauling);
  writer.integer(state.mostHose).integer(state.air).integer(state.lead().invulnerableTicks);
  writeHook(writer.integer(state.blackouts), state.lead());
  for (const Item& item : state.items) {
    count(item.place);
    add(item.at);
  }
  for (const Gate& gate : state.gates) count(gate.open);
  for (const Wheel& wheel : state.wheels) writer.integer(wheel.pulled);
  for (const Clam& clam : state.clams) writer.integer(clam.pinch.value_or(-1));
  for (const Bell& bell : state.bells) count(bell.reached);
  for (const Eel& eel : state.eels) {
    count(eel.phase);
    writer.integer(eel.age).integer(eel.along);
    add(eel.at);
  }
  for (const Mover& mover : state.movers) writer.integer(mover.travel).number(mover.rock ? 1 : 0);
  for (const Diver& buddy : std::span(state.divers).subspan(1)) {
    writeMotion(writer.integer(buddy.invulnerableTicks), buddy);
    writeHook(writer, buddy);
  }
  return writer.hash();
}

Outcome outcomeOf(const State& state) {
  return {.shells = state.goals(Place::Delivered),
          .pearls = state.count(Kind::Pearl, Place::Delivered),
          .won = isWon(state) ? 1 : 0,
          .blackouts = state.blackouts,
          .ticks = state.ticks,
          .mostHose = inCentimetres(state.mostHose),
          .par = inCentimetres(state.cave->par),
          .depth = inCentimetres(state.cave->depth())};
}

Fixed2 positionOf(const State& state) { return state.lead().at(); }

}  // namespace clew::dive
