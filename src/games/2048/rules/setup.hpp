#pragma once

#include <optional>

#include "games/2048/rules/board.hpp"
#include "record/fields.hpp"

namespace clew::twenty48 {

/// An Outcome records when each tile from this rank (128) up was first built.
constexpr Rank kFirstMilestone = 7;

/// How a game starts: with two random tiles, or from a board that the player brought.
struct Setup {
  static Setup brought(const Board& board, int64_t score = 0) { return {board.size, board, score}; }

  int size = 4;
  std::optional<Board> board = {};
  int64_t score = 0;
};

struct Outcome {
  int64_t score = 0;
  int64_t size = 0;
  int64_t moves = 0;
  /// The value of the largest tile.
  int64_t largest = 0;
  /// For each rank, the number of the move that first built that tile, or 0.
  std::array<int64_t, kHighestRank + 1> builtAt{};
};

/// Throws when the options make no sense.
Setup readSetup(const record::Options& options);
record::Options writeSetup(const Setup& setup);
Outcome readOutcome(const record::Facts& facts);
record::Facts writeOutcome(const Outcome& outcome);

}  // namespace clew::twenty48
