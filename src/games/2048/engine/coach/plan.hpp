#pragma once

#include "games/2048/engine/search/search.hpp"

namespace clew::twenty48 {

/// What the coach advises: of the moves that are about as safe as the best, the one that serves the snake.
struct Plan {
  enum class Goal : uint8_t {
    /// The snake is whole.
    Keep,
    /// The largest tile must get to a corner.
    Corner,
    /// A stray tile or a gap must go.
    Mend
  };

  /// A plan counts this many moves, the first included.
  static constexpr int kMoves = 3;

  core::Direction move = {};
  Goal goal = Goal::Keep;
  /// The chance that safe moves reach the goal in time, over all the new tiles. It is 0 or 100 only when that
  /// is exact, and 0 if the goal is to keep the snake.
  int percent = 0;

  friend bool operator==(const Plan&, const Plan&) = default;
};

/// The nodes that a plan's first move is checked with.
constexpr int64_t kPlanNodes = 150'000;

Plan::Goal goalOn(const Board& board);
/// Whether a later board has reached the goal that was set on the first.
bool reachesGoal(const Board& first, Plan::Goal goal, const Board& later);

/// `search` has judged the board, which has a move, and is then used for the boards that may follow.
Plan planFor(const Board& board, Search& search);

}  // namespace clew::twenty48
