#pragma once

#include "games/2048/engine/coach/snake.hpp"

namespace clew::twenty48 {

/// An exact probability.
struct Chance {
  int cases = 0;
  int of = 1;

  /// A rounded percentage, which is 0 or 100 only when that is exact.
  int percent() const;
};

/// The chance that, after this move, the new tile leaves only one legal move: the one away from `wall`.
Chance trapChance(const Board& board, core::Direction move, core::Direction wall);

/// Why a move is good, in a few words.
core::Message reasonFor(const Board& board, core::Direction move);

}  // namespace clew::twenty48
