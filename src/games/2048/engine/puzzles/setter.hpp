#pragma once

#include "games/2048/engine/puzzles/board_puzzle.hpp"
#include "games/2048/engine/search/search.hpp"

namespace clew::twenty48 {

/// Makes puzzles of boards that the network has judged.
class Setter {
 public:
  explicit Setter(std::shared_ptr<const Networks> networks) : trained_(std::move(networks)) {}

  /// `tempting` is the move that somebody made, or would make. Nothing if it is not wrong.
  std::optional<BoardPuzzle> set(const Board& board, const Advice& advice, core::Direction tempting);

  /// An estimate on the scale of players' ratings, from how many engines of rising strength go wrong.
  int difficultyOf(const BoardPuzzle& puzzle);

 private:
  /// Plays on from a first move, with the worst new 2s after a wrong one and with middling ones after a right
  /// one.
  std::vector<BoardPuzzle::Step> playOut(Board board, core::Direction move, bool right);

  Search trained_;
  Search plain_;
};

}  // namespace clew::twenty48
