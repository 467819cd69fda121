#include "games/cycles/commands/match.hpp"

#include <algorithm>
#include <cmath>

#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {
namespace {

uint64_t seedOf(const Match& match, int index) {
  return core::Random(core::Random(match.seed).next() + static_cast<uint64_t>(index), core::Stream::Seeds)
      .next();
}

Direction randomMove(const Round& round, Side side, core::Random& random) {
  const std::vector<Direction> safe = safeMoves(round, side);
  if (safe.empty()) return round.bikes[side].heading;
  return safe[static_cast<size_t>(random.below(static_cast<int>(safe.size())))];
}

}  // namespace

core::Playthrough playRound(const Match& match, int index) {
  const std::array levels{match.players[sideOfA(index)], match.players[rivalOf(sideOfA(index))]};
  core::Options options{
      {"rounds", "1"}, {"blue", std::string(name(levels[kBlue]))}, {"red", std::string(name(levels[kRed]))}};
  if (!match.maps.empty()) options["map"] = match.maps[static_cast<size_t>(index / 2) % match.maps.size()];

  const uint64_t seed = seedOf(match, index);
  core::Playthrough game(kKind, std::move(options), seed, 0);
  core::Random opening(seedOf(match, index - index % 2), core::Stream::Opening);
  std::array randoms{core::Random(seed, core::Stream::FirstPlayer),
                     core::Random(seed, core::Stream::SecondPlayer)};
  const Round& round = core::as<State>(game.game()).state().round;
  while (!round.over()) {
    Moves moves{};
    for (const Side side : kSides) {
      moves[side] = round.ticks < match.opening ? randomMove(round, side, opening)
                                                : chooseMove(levels[side], round, side, randoms[side]);
    }
    game.play(packMoves(moves));
  }
  return game;
}

void Tally::add(const Round& round, Side side) {
  ticks += round.ticks;
  if (!round.winner()) {
    ++draws;
  } else {
    ++(round.winner() == side ? wins : losses);
  }
}

double Tally::elo() const {
  if (rounds() == 0) return 0;
  const double points = std::clamp(wins + draws / 2.0, 0.5, rounds() - 0.5);
  return 400 * std::log10(points / (rounds() - points));
}

}  // namespace clew::cycles
