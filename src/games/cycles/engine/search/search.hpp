#pragma once

#include <utility>

#include "games/cycles/engine/search/tree.hpp"

namespace clew::cycles {

/// Alpha-beta over whole ticks: both bikes move at once, and each move is judged by the worst reply to it.
class Search {
 public:
  static constexpr int kDeepest = 100;
  static constexpr Value kInfinite = 32000;

  /// The values that matter to the caller lie between these. Any other is given only as a bound.
  struct Window {
    Value alpha;
    Value beta;
  };

  Search(const Round& round, Side side, Memory& memory, const SearchOptions& options)
      : tree_(round, side, memory, options), presses_(options.swindles) {}

  Tree& tree() { return tree_; }

  /// The value after both moves, looking `depth` ticks ahead, these included. It means nothing once the
  /// budget is spent.
  Value afterTick(int move, int reply, int depth, Window window, Budget& budget);
  /// Like `afterTick`, for a move and its worst reply. `reply` is tried first, and is updated
  /// to the worst found.
  Value afterMove(int move, int& reply, int depth, Window window, Budget& budget);

  /// Whether any line was stopped by the depth limit, and not by the end of the game, since the last call.
  bool takeHorizon() { return std::exchange(horizon_, false); }

 private:
  Value position(int depth, Window window, Budget& budget);
  Value expand(SearchEntry& entry, int depth, Window window, Budget& budget);
  Value apart(const SearchEntry& entry, int depth, Budget& budget);

  Tree tree_;
  bool presses_;
  bool horizon_ = false;
};

}  // namespace clew::cycles
