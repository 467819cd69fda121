#include "games/cycles/rules/rules.hpp"

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "games/cycles/rules/map.hpp"

namespace clew::cycles {
namespace {

std::unique_ptr<record::Game> startVersion1(const record::Options& options, uint64_t /*seed*/) {
  return record::makeGame(start(readSetup(options)));
}

Round openingOf(const Arena& arena) {
  if (arena.map.empty()) return classicRound();
  return core::within(N_("its map"), [&] { return parseMap(arena.map); });
}

}  // namespace

const record::Rules kRules{"cycles", {startVersion1}};

State start(const Setup& setup) {
  Round opening = openingOf(setup.arena);
  opening.solo = setup.drill > 0;
  return {.opening = opening, .round = opening, .roundLimit = opening.solo ? 1 : setup.rounds};
}

record::Input packMoves(Moves moves) {
  return static_cast<record::Input>(moves[kBlue]) | static_cast<record::Input>(moves[kRed]) << 2;
}

bool isLegal(const State& /*state*/, record::Input input) {
  return input < 16 || (input < 64 && input % 16 == 0);
}

Events advance(State& state, record::Input input) {
  if (state.round.over()) state.round = state.opening;
  Events events;
  if (input < 16) {
    const Moves moves{core::kDirections[input & 3], core::kDirections[input >> 2]};
    for (const Side side : kSides) events.turned[side] = moves[side] != state.round.bikes[side].heading;
    tick(state.round, moves);
  }
  for (const Side side : kSides) {
    if ((input & packForfeit(side)) != 0) state.round.bikes[side].crash = Crash::Forfeit;
  }
  events.roundEnded = state.round.over();
  if (events.roundEnded) {
    const std::optional<Side> winner = state.round.winner();
    ++(winner ? state.wins[*winner] : state.draws);
  }
  return events;
}

bool isOver(const State& state) {
  return state.wins[kBlue] == kWinsInMatch || state.wins[kRed] == kWinsInMatch ||
         (state.roundLimit > 0 && state.roundsPlayed() == state.roundLimit);
}

int64_t scoreOf(const State& state) {
  if (state.round.solo) return state.round.filled();
  return state.wins[kBlue] - state.wins[kRed];
}

uint64_t hashOf(const State& state) {
  core::ByteWriter writer;
  writer.integer(state.wins[kBlue]).integer(state.wins[kRed]).integer(state.draws).integer(state.round.ticks);
  for (const Bike& bike : state.round.bikes) {
    writer.integer(bike.head().x).integer(bike.head().y);
    writer.number(static_cast<uint64_t>(bike.heading)).number(static_cast<uint64_t>(bike.crash));
  }
  const Field& field = state.round.field;
  return writer.integer(field.width()).integer(field.height()).text(field.bytes()).hash();
}

Outcome outcomeOf(const State& state) {
  return {scoreOf(state), state.wins[kBlue], state.wins[kRed], state.draws};
}

}  // namespace clew::cycles
