#include "games/dive/rules/rules.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "games/dive/rules/creatures.hpp"
#include "games/dive/rules/gates.hpp"
#include "games/dive/rules/hook.hpp"
#include "games/dive/rules/winch.hpp"

namespace clew::dive {
namespace {

using Place = Item::Place;

constexpr int32_t kLink = centimetres(25);
/// The drawn hose settles quickly onto the taut path, since that is what anemones and clams react to.
constexpr int32_t kSettle = 100;
/// Each tick the diver closes 1/N of the gap to the wanted velocity. N is kAgility when
/// swimming, and kGlide when drifting.
constexpr int32_t kAgility = 9;
constexpr int32_t kGlide = 16;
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
    default: return;
  }
}

Fixed2 flowAt(const State& state) {
  for (const Current& current : state.currents) {
    if (current.area.inside(state.hose.end())) return {current.thing->dx, current.thing->dy};
  }
  return {};
}

void swim(State& state, const Command& command, Events& events) {
  const std::optional<Fixed2> pull = hookPull(state);
  const Fixed2 stroke = core::polar(command.swim, kSwimSpeed * command.effort / Command::kFullEffort);
  const Fixed2 wanted = pull ? *pull + core::scaled(stroke, 1, 2) : stroke + flowAt(state);
  // What is left of the gap is rounded toward zero, so that a drifting diver comes fully to rest.
  const int32_t lag = pull ? 4 : command.effort > 0 ? kAgility : kGlide;
  const Fixed2 velocity = wanted + core::scaled(state.velocity - wanted, lag - 1, lag);

  const Fixed2 from = state.diver();
  Fixed2 goal = from + velocity;
  goal.y = std::max(goal.y, state.cave->surface() + kDiverRadius);
  state.hose.slide(toPoint(goal));
  state.velocity = state.diver() - from;

  events.strained = state.hoseLeft() < centimetres(3) && (pull || command.effort > 0);
  if (pull && core::dot(state.velocity, *pull) * 8 < core::dot(*pull, *pull)) slackenHook(state);
}

void move(State& state, const Command& command, Events& events) {
  const bool wasWinding = state.winch.ticks > 0;
  if (advanceWinch(state, command, events)) return;
  if (wasWinding && core::length(state.velocity) > kSwimSpeed)
    state.velocity = core::resized(state.velocity, kSwimSpeed);
  swim(state, command.reel && state.isHome() ? Command{} : command, events);
}

void handleItems(State& state, Events& events) {
  const bool winding = state.winch.ticks > 0;
  for (Item& item : state.items) {
    if (item.place == Place::Carried &&
        (state.isHome() || (item.kind == Kind::Pearl && isSheltered(state)))) {
      item.place = Place::Delivered;
      events.delivered = item.kind;
    } else if (item.place == Place::Lying && item.kind != Kind::Lamp && !winding &&
               state.seesWithin(item.at, kTouch)) {
      item.place = Place::Carried;
      events.taken = item.kind;
    }
  }
  for (Bell& bell : state.bells) {
    if (bell.reached || winding || !state.seesWithin(bell.thing->at, 2 * kHomeRadius)) continue;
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
void sway(State& state) {
  state.hose.relax([time = state.ticks](rope::Point at) {
    const auto phase = [&](int32_t along, int32_t pace) {
      return static_cast<core::Angle>(along / 110 + time * pace / 8);
    };
    return rope::Point{core::polar(phase(at.y, 7), 36).x, core::polar(phase(at.x, 5), 28).y};
  });
}

std::unique_ptr<record::Game> startVersion1(const record::Options& options, uint64_t /*seed*/) {
  return record::makeGame(start(readSetup(options)));
}

}  // namespace

const record::Rules kRules{"dive", {startVersion1}};

State start(const Setup& setup) {
  State state = core::within(N_("its cave"), [&] { return start(parseCave(setup.cave)); });
  state.oneBreath = setup.site == kAbyss;
  return state;
}

State start(Cave cave) try {
  std::vector<rope::Polygon> rocks;
  std::vector<size_t> rockOf;
  for (const Thing& thing : cave.things) {
    rockOf.push_back(rocks.size());
    if (std::optional<rope::Polygon> solid = solidOf(thing)) rocks.push_back(std::move(*solid));
  }
  rope::Rope hose(rope::World(std::move(rocks)), toPoint(cave.base),
                  {kLink, kDiverRadius, cave.hose, kSettle});
  State state{std::make_shared<const Cave>(std::move(cave)), std::move(hose)};
  for (size_t i = 0; i < rockOf.size(); ++i) settle(state, state.cave->things[i], rockOf[i]);
  if (state.goals() == 0) throw core::Error(N_("it has no shell or lamp to bring up"));
  return state;
} catch (const rope::Error& error) {
  throw core::Error("{0}", error.what());
}

record::Input packCommand(const Command& command) {
  return record::Input{command.swim} | record::Input{command.effort} << 8 |
         record::Input{command.hook} << 10 | record::Input{command.reel} << 11 |
         (command.aim ? 1U << 12 | record::Input{*command.aim} << 13 : 0);
}

Command unpackCommand(record::Input input) {
  const auto bit = [input](int index) { return (input >> index & 1) != 0; };
  Command command{static_cast<core::Angle>(input), static_cast<uint8_t>(input >> 8 & 3), bit(10), bit(11)};
  if (bit(12)) command.aim = static_cast<core::Angle>(input >> 13);
  return command;
}

bool isLegal(const State& /*state*/, record::Input input) {
  return packCommand(unpackCommand(input)) == input;
}

Events advance(State& state, record::Input input) {
  Command command = unpackCommand(input);
  if (state.winch.hauling) command = {.reel = command.reel};
  Events events;
  if (command.effort > 0) state.facing = command.swim;
  if (command.aim) state.facing = *command.aim;
  const int32_t before = state.hoseOut();
  advanceHook(state, command, events);
  move(state, command, events);
  advanceGates(state, std::max(state.hoseOut() - before, before - state.hoseOut()), events);
  handleItems(state, events);
  advanceCreatures(state, events);
  breathe(state, events);
  if (state.watched) sway(state);
  // Unless it is relaxed, the slack hose follows every stroke that the diver has made.
  if (!state.watched && state.ticks % kTicksToStraighten == 0) state.hose.straighten();
  state.mostHose = std::max(state.mostHose, state.hoseOut());
  ++state.ticks;
  return events;
}

void watch(State& state, bool watched) {
  if (watched && !state.watched) state.hose.straighten();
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
  writer.integer(state.ticks).number(state.hose.taut().size());
  for (const rope::Point point : state.hose.taut()) add(toFixed(point));
  add(state.velocity);
  writer.number(state.facing).integer(state.winch.held).integer(state.winch.ticks).integer(state.winch.gain);
  count(state.winch.hauling);
  writer.integer(state.mostHose).integer(state.air).integer(state.invulnerableTicks).integer(state.blackouts);
  count(state.hook.phase);
  add(state.hook.tip);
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

Fixed2 positionOf(const State& state) { return state.diver(); }

}  // namespace clew::dive
