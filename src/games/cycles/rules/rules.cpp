#include "games/cycles/rules/rules.hpp"

#include <algorithm>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/rules/starts.hpp"

namespace clew::cycles {
namespace {

/// It has two riders.
std::unique_ptr<record::Game> startVersion1(const record::Options& options, uint64_t /*seed*/) {
  if (readSetup(options).riders > 2) throw core::Error(N_("its rules have only two riders"));
  return record::makeGame(start(readSetup(options)));
}

/// It has up to four.
std::unique_ptr<record::Game> startVersion2(const record::Options& options, uint64_t /*seed*/) {
  return record::makeGame(start(readSetup(options)));
}

uint32_t versionFor(const record::Options& options) { return isDuel(options) ? 1 : 2; }

Round openingOf(const Arena& arena) {
  if (arena.map.empty()) return classicRound();
  return core::within(N_("its map"), [&] { return parseMap(arena.map); });
}

}  // namespace

const record::Rules kRules{"cycles", {startVersion1, startVersion2}, versionFor};

std::optional<Side> State::leader() const {
  const auto* most = std::max_element(wins.begin(), wins.end());
  if (std::count(wins.begin(), wins.end(), *most) > 1) return std::nullopt;
  return static_cast<Side>(most - wins.begin());
}

State start(const Setup& setup) {
  Round opening = openingOf(setup.arena);
  if (setup.riders > 2) opening = withRiders(opening, setup.riders);
  opening.solo = setup.drill > 0;
  return {.opening = opening, .round = opening, .roundLimit = opening.solo ? 1 : setup.rounds};
}

record::Input packMoves(Moves moves) {
  record::Input input = 0;
  for (const Side side : kAllSides) input |= static_cast<record::Input>(moves[side]) << (2 * side);
  return input;
}

bool isLegal(const State& state, record::Input input) {
  const size_t riders = state.riders();
  return isMoves(input, riders) ||
         (input < packForfeit(riders, riders) && input % packForfeit(kBlue, riders) == 0);
}

Events advance(State& state, record::Input input) {
  if (state.round.over()) state.round = state.opening;
  Round& round = state.round;
  Events events;
  std::array<bool, kMostRiders> rode{};
  Moves moves{};
  const bool moving = isMoves(input, state.riders());
  for (const Side side : round.sides()) {
    rode[side] = round.rides(side);
    moves[side] = moveIn(input, side);
    events.turned[side] = moving && rode[side] && moves[side] != round.bikes[side].heading;
    if (rode[side] && (input & packForfeit(side, state.riders())) != 0)
      round.bikes[side].crash = Crash::Forfeit;
  }
  if (moving) tick(round, moves);
  for (const Side side : round.sides()) events.crashed[side] = rode[side] && !round.rides(side);
  events.roundEnded = round.over();
  if (events.roundEnded) {
    const std::optional<Side> winner = round.winner();
    ++(winner ? state.wins[*winner] : state.draws);
    if (state.riders() > 2) state.opening = withStartsPassedOn(std::move(state.opening));
  }
  return events;
}

bool isOver(const State& state) {
  return std::find(state.wins.begin(), state.wins.end(), kWinsInMatch) != state.wins.end() ||
         (state.roundLimit > 0 && state.roundsPlayed() == state.roundLimit);
}

int64_t scoreOf(const State& state) {
  if (state.round.solo) return state.round.filled();
  return state.wins[kBlue] - *std::max_element(state.wins.begin() + 1, state.wins.end());
}

uint64_t hashOf(const State& state) {
  core::ByteWriter writer;
  for (const Side side : state.round.sides()) writer.integer(state.wins[side]);
  writer.integer(state.draws).integer(state.round.ticks);
  for (const Bike& bike : state.round.bikes) {
    writer.integer(bike.head().x).integer(bike.head().y);
    writer.number(static_cast<uint64_t>(bike.heading)).number(static_cast<uint64_t>(bike.crash));
  }
  const Field& field = state.round.field;
  return writer.integer(field.width()).integer(field.height()).text(field.bytes()).hash();
}

Outcome outcomeOf(const State& state) {
  return {scoreOf(state),     state.wins[kBlue],   state.wins[kRed],
          state.wins[kGreen], state.wins[kYellow], state.draws};
}

}  // namespace clew::cycles
