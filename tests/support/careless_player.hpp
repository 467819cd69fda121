// Games of 2048 by players of every strength.
#pragma once

#include <span>

#include "games/2048/engine/search/search.hpp"
#include "games/2048/native/built_in.hpp"
#include "games/2048/rules/rules.hpp"
#include "record/playthrough.hpp"

namespace clew::test {

/// The engine, with a share of its moves made at random.
struct CarelessPlayer {
  bool trained = true;
  int64_t nodes = 0;
  int randomPercent = 0;

  /// Calls `visit` with each board that it moves from.
  template <class Visit>
  record::Playthrough play(int size, uint64_t seed, size_t mostMoves, Visit visit) const {
    using namespace twenty48;
    record::Playthrough game(kRules, writeSetup({size}), seed, 0);
    Search search(trained ? builtInNetworks() : nullptr);
    core::Random random(seed, core::Stream::FirstPlayer);
    while (!game.game().over() && game.steps() < mostMoves) {
      const Board board = record::as<State>(game.game()).state().board;
      visit(board);
      if (random.below(100) >= randomPercent) {
        game.play(static_cast<record::Input>(*search.advise(board, nodes).best));
        continue;
      }
      while (!game.play(static_cast<record::Input>(random.below(4)))) continue;
    }
    return game;
  }

  record::Playthrough play(int size, uint64_t seed, size_t mostMoves) const {
    return play(size, seed, mostMoves, [](const twenty48::Board&) {});
  }
};

/// From a newcomer to the engine.
constexpr std::array kCarelessPlayers{CarelessPlayer{false, 0, 60},  CarelessPlayer{false, 0, 15},
                                      CarelessPlayer{false, 100, 2}, CarelessPlayer{true, 0, 10},
                                      CarelessPlayer{true, 0, 1},    CarelessPlayer{true, 0, 0}};

/// As many boards from each player. `wanted` may pass some over.
template <class Wanted>
std::vector<twenty48::Board> boardsOf(std::span<const CarelessPlayer> players, int size, size_t count,
                                      uint64_t seed, Wanted wanted) {
  std::vector<twenty48::Board> boards;
  core::Random random(seed, core::Stream::Seeds);
  for (size_t player = 0; player < players.size(); ++player) {
    const size_t end = count * (player + 1) / players.size();
    while (boards.size() < end) {
      // A few boards from each game keep them apart.
      std::vector<twenty48::Board> seen;
      players[player].play(size, random.next(), 30'000, [&](const twenty48::Board& board) {
        if (wanted(board)) seen.push_back(board);
      });
      for (size_t left = std::min<size_t>(20, seen.size() / 8 + (seen.empty() ? 0 : 1));
           left > 0 && boards.size() < end; --left)
        boards.push_back(seen[static_cast<size_t>(random.below(static_cast<int>(seen.size())))]);
    }
  }
  return boards;
}

inline std::vector<twenty48::Board> boardsOfEveryStrength(int size, size_t count, uint64_t seed) {
  return boardsOf(kCarelessPlayers, size, count, seed, [](const twenty48::Board&) { return true; });
}

}  // namespace clew::test
