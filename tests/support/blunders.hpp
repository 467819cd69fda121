#pragma once

#include "games/2048/engine/review.hpp"
#include "games/2048/engine/search/search.hpp"
#include "games/2048/native/built_in.hpp"
#include "games/2048/rules/rules.hpp"
#include "games/cycles/engine/champion.hpp"
#include "games/cycles/engine/review/duel_review.hpp"
#include "games/cycles/engine/territory.hpp"
#include "games/cycles/rules/rules.hpp"
#include "record/playthrough.hpp"

/// Games of good play with one bad move planted in them. What makes it bad is judged without the reviews' own
/// evaluations.
namespace clew::test {

struct Planted {
  record::Record record;
  size_t step;
};

inline play::Review finish(const std::unique_ptr<play::Reviewer>& reviewer) {
  while (reviewer->advance() < 100) {
  }
  return reviewer->result();
}

/// The cells that blue reaches first less red's, as a share of both, after these moves and so many ticks of
/// Champion's.
inline std::optional<double> leadAfter(cycles::Round round, cycles::Moves moves, int ticks) {
  using namespace cycles;
  std::array riders{Champion({}, 10), Champion({}, 10)};
  for (tick(round, moves); ticks > 0 && !round.over(); --ticks) {
    for (const Side side : kSides) moves[side] = riders[side].choose(round, side, {}, Budget(int64_t{200}));
    tick(round, moves);
  }
  const Territory territory(round);
  const int all = territory.count(kBlue) + territory.count(kRed);
  if (round.over() || all < 64) return std::nullopt;
  return static_cast<double>(territory.count(kBlue) - territory.count(kRed)) / all;
}

/// A safe move that leaves blue behind by an eighth of the free cells, both at once and ten ticks later,
/// where its own move would have kept it level.
inline std::optional<core::Direction> giveaway(const cycles::Round& round, cycles::Moves moves) {
  using namespace cycles;
  for (const Direction move : safeMoves(round, kBlue)) {
    const auto holds = [&](int ticks) {
      return leadAfter(round, {move, moves[kRed]}, ticks).value_or(0) < -0.125 &&
             leadAfter(round, moves, ticks) >= 0;
    };
    if (holds(0) && holds(10)) return move;
  }
  return std::nullopt;
}

/// A round between two Champions that blue loses. Some seeds give none.
inline std::optional<Planted> plantedRound(uint64_t seed) {
  using namespace cycles;
  record::Playthrough game(kRules, {{"rounds", "1"}}, seed, 0);
  core::Random random(seed);
  const size_t earliest = 10 + static_cast<size_t>(random.below(150));
  std::array riders{Champion({}, 14), Champion({}, 14)};
  std::optional<size_t> planted;
  while (!game.game().over()) {
    const Round& round = record::as<State>(game.game()).state().round;
    Moves moves{};
    for (const Side side : kSides)
      moves[side] = riders[side].choose(round, side, {seed * 2 + side}, Budget(int64_t{400}));
    if (const auto move = planted || game.steps() < earliest ? std::nullopt : giveaway(round, moves)) {
      moves[kBlue] = *move;
      planted = game.steps();
    }
    game.play(packMoves(moves));
  }
  if (!planted || game.game().score() >= 0) return std::nullopt;
  return Planted{game.record(), *planted};
}

/// In how many of 100 tries the search with no data, looking one move ahead, loses within 25 moves of this
/// one.
inline int lossesAfter(const twenty48::Board& board, core::Direction move, twenty48::Search& plain) {
  using namespace twenty48;
  int losses = 0;
  for (uint64_t seed = 0; seed < 100; ++seed) {
    State state{.board = board, .random = core::Random(seed)};
    std::optional<core::Direction> next = move;
    for (int moves = 0; next && moves < 25; ++moves) {
      advance(state, static_cast<record::Input>(*next));
      plain.start(state.board);
      next = plain.advice().best;
    }
    losses += next ? 0 : 1;
  }
  return losses;
}

/// A move that loses at least 15 more of those tries than the engine's own.
inline std::optional<core::Direction> wrecker(const twenty48::Board& board, core::Direction own,
                                              twenty48::Search& plain) {
  if (emptyCells(board).size() > 3) return std::nullopt;
  for (const core::Direction move : core::kDirections) {
    const int losses = move != own && tilt(board, move).moved ? lossesAfter(board, move, plain) : 0;
    if (losses >= 15 && losses >= lossesAfter(board, own, plain) + 15) return move;
  }
  return std::nullopt;
}

/// Up to 1,000 moves by the engine.
inline std::optional<Planted> planted2048(uint64_t seed) {
  using namespace twenty48;
  record::Playthrough game(kRules, {}, seed, 0);
  const size_t earliest = 300 + static_cast<size_t>(core::Random(seed).below(600));
  Search search(builtInNetworks());
  Search plain;
  std::optional<size_t> planted;
  while (!game.game().over() && game.steps() < 1000) {
    const Board& board = record::as<State>(game.game()).state().board;
    search.start(board);
    search.runTo(3000);
    const auto move =
        planted || game.steps() < earliest ? std::nullopt : wrecker(board, *search.advice().best, plain);
    if (move) planted = game.steps();
    game.play(static_cast<record::Input>(move.value_or(*search.advice().best)));
  }
  return planted ? std::optional(Planted{game.record(), *planted}) : std::nullopt;
}

}  // namespace clew::test
