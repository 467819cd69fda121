#include "games/dive/rules/rules.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "games/dive/rules/hook.hpp"

namespace clew::dive {
namespace {

using Place = Item::Place;

constexpr int32_t kLink = centimetres(25);
constexpr int32_t kSwimSpeed = centimetresPerSecond(440);
/// The diver closes this part of the gap to the wanted velocity each tick.
constexpr int32_t kAgility = 9;
constexpr int32_t kGlide = 16;
constexpr int32_t kTouch = kDiverRadius + centimetres(45);

constexpr int32_t kWinchStart = centimetresPerSecond(200);
constexpr int32_t kWinchGain = 8;  // units a tick, each tick
constexpr int32_t kWinchTop = centimetresPerSecond(3600);
/// With a pearl the crab waits this long before it winds, so that a slip of the finger loses nothing.
constexpr int32_t kPearlWarningTicks = kTicksPerSecond * 9 / 10;

void swim(State& state, const Command& command, Events& events) {
  const std::optional<Fixed2> pull = hookPull(state);
  const Fixed2 stroke = core::polar(command.swim, kSwimSpeed * command.effort / Command::kFullEffort);
  const Fixed2 wanted = pull ? *pull + core::scaled(stroke, 1, 2) : stroke;
  // What is left of the gap is rounded toward zero, so that a drifting diver comes fully to rest.
  const int32_t lag = pull ? 4 : command.effort > 0 ? kAgility : kGlide;
  const Fixed2 velocity = wanted + core::scaled(state.velocity - wanted, lag - 1, lag);

  const Fixed2 from = state.diver();
  Fixed2 goal = from + velocity;
  goal.y = std::max(goal.y, state.cave->surface() + kDiverRadius);
  state.hose.slide(toPoint(goal));
  state.velocity = state.diver() - from;

  events.strained = state.hoseLeft() < centimetres(3) && wanted != Fixed2{};
  if (pull && core::dot(state.velocity, *pull) * 8 < core::dot(*pull, *pull)) slackenHook(state);
}

void dropPearls(State& state, Events& events) {
  for (Item& item : state.items) {
    if (item.kind != Find::Kind::Pearl || item.place != Place::Carried) continue;
    item = {item.kind, state.diver(), Place::Lying};
    events.pearlDropped = true;
  }
}

void wind(State& state, Events& events) {
  dropPearls(state, events);
  slackenHook(state);
  // It gathers speed, and eases off for the last metres.
  const int32_t braking = kWinchStart + static_cast<int32_t>(state.hose.length()) / 8;
  const Fixed2 from = state.diver();
  state.hose.reel(std::min({kWinchStart + kWinchGain * state.winchTicks, kWinchTop, braking}));
  state.velocity = state.diver() - from;
  ++state.winchTicks;
}

void move(State& state, const Command& command, Events& events) {
  state.reelTicks = command.reel ? state.reelTicks + 1 : 0;
  const bool waiting =
      state.count(Find::Kind::Pearl, Place::Carried) > 0 && state.reelTicks <= kPearlWarningTicks;
  if (command.reel && !waiting && state.diver() != state.cave->base) return wind(state, events);
  if (state.winchTicks > 0 && core::length(state.velocity) > kSwimSpeed)
    state.velocity = core::resized(state.velocity, kSwimSpeed);
  state.winchTicks = 0;
  swim(state, command.reel && !waiting ? Command{} : command, events);
}

void handleItems(State& state, Events& events) {
  const bool home = core::length(state.diver() - state.cave->base) < kHomeRadius;
  for (Item& item : state.items) {
    if (item.place == Place::Carried && home) {
      item.place = Place::Delivered;
      events.delivered = item.kind;
    } else if (item.place == Place::Lying && state.winchTicks == 0 &&
               core::length(item.at - state.diver()) < kTouch &&
               state.world.clear(toPoint(state.diver()), toPoint(item.at))) {
      item.place = Place::Carried;
      events.taken = item.kind;
    }
  }
}

/// Slow waves that travel along the slack hose. They are for the eye.
void sway(State& state) {
  state.hose.relax([time = state.ticks](rope::Point at) {
    const auto phase = [&](int32_t along, int32_t pace) {
      return static_cast<core::Angle>(along / 110 + time * pace / 8);
    };
    return rope::Point{core::polar(phase(at.y, 7), 9).x, core::polar(phase(at.x, 5), 7).y};
  });
}

std::unique_ptr<core::Game> startGame(const core::Options& options, uint64_t /*seed*/) {
  return std::make_unique<core::GameOf<State>>(start(options));
}

}  // namespace

const core::GameKind kKind{"dive", 1, 1, startGame};

int State::count(Find::Kind kind) const {
  return static_cast<int>(
      std::count_if(items.begin(), items.end(), [&](const Item& item) { return item.kind == kind; }));
}

int State::count(Find::Kind kind, Place place) const {
  return static_cast<int>(std::count_if(items.begin(), items.end(), [&](const Item& item) {
    return item.kind == kind && item.place == place;
  }));
}

State start(const core::Options& options) {
  return core::within(N_("its cave"), [&] { return start(parseCave(core::textOption(options, "cave"))); });
}

State start(Cave cave) try {
  const rope::World world(cave.rocks);
  const rope::Rope hose(world, toPoint(cave.base),
                        {.link = kLink, .radius = kDiverRadius, .limit = cave.hose});
  State state{std::make_shared<const Cave>(std::move(cave)), world, hose};
  for (const Find& find : state.cave->finds) state.items.push_back({find.kind, find.at});
  return state;
} catch (const rope::Error& error) {
  throw core::Error("{0}", error.what());
}

core::Input packCommand(const Command& command) {
  return core::Input{command.swim} | core::Input{command.effort} << 8 | core::Input{command.hook} << 10 |
         core::Input{command.reel} << 11 | (command.aim ? 1U << 12 | core::Input{*command.aim} << 13 : 0);
}

Command unpackCommand(core::Input input) {
  const auto bit = [input](int index) { return (input >> index & 1) != 0; };
  Command command{static_cast<core::Angle>(input), static_cast<uint8_t>(input >> 8 & 3), bit(10), bit(11)};
  if (bit(12)) command.aim = static_cast<core::Angle>(input >> 13);
  return command;
}

bool isLegal(const State& /*state*/, core::Input input) { return packCommand(unpackCommand(input)) == input; }

Events advance(State& state, core::Input input) {
  const Command command = unpackCommand(input);
  Events events;
  if (command.effort > 0) state.facing = command.swim;
  if (command.aim) state.facing = *command.aim;
  advanceHook(state, command, events);
  move(state, command, events);
  handleItems(state, events);
  sway(state);
  state.mostHose = std::max(state.mostHose, static_cast<int32_t>(state.hose.length()));
  ++state.ticks;
  return events;
}

bool isOver(const State& state) {
  return state.count(Find::Kind::Shell, Place::Delivered) == state.count(Find::Kind::Shell);
}

int64_t scoreOf(const State& state) {
  return state.count(Find::Kind::Shell, Place::Delivered) + state.count(Find::Kind::Pearl, Place::Delivered);
}

uint64_t hashOf(const State& state) {
  core::ByteWriter writer;
  const auto add = [&writer](Fixed2 v) { writer.integer(v.x).integer(v.y); };
  writer.integer(state.ticks).number(state.hose.taut().size());
  for (const rope::Point point : state.hose.taut()) add(toFixed(point));
  add(state.velocity);
  writer.number(state.facing).integer(state.reelTicks).integer(state.winchTicks).integer(state.mostHose);
  writer.number(static_cast<uint64_t>(state.hook.phase));
  add(state.hook.tip);
  for (const Item& item : state.items) {
    writer.number(static_cast<uint64_t>(item.place));
    add(item.at);
  }
  return writer.hash();
}

core::Facts factsOf(const State& state) {
  return {{"shells", state.count(Find::Kind::Shell, Place::Delivered)},
          {"pearls", state.count(Find::Kind::Pearl, Place::Delivered)},
          {"ticks", state.ticks},
          {"most_hose", int64_t{state.mostHose} * 100 / kMetre}};
}

Fixed2 positionOf(const State& state) { return state.diver(); }

}  // namespace clew::dive
