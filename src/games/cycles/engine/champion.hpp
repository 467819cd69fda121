#pragma once

#include <memory>

#include "games/cycles/engine/difficulty.hpp"
#include "games/cycles/engine/filling/filler.hpp"
#include "games/cycles/engine/search/decision.hpp"
#include "games/cycles/engine/search/delay.hpp"

namespace clew::cycles {

/// The strongest level. It keeps its tables and its plan between moves, so use one instance
/// for a whole round.
class Champion {
 public:
  explicit Champion(SearchOptions options = {}, int tableBits = 18) : options_(options), memory_(tableBits) {}

  /// Starts on a new position. From here on `move()` is a safe move, if there is one.
  void begin(const Round& round, Side side, const Difficulty& difficulty);
  /// Improves the move, and may be called again. True when more time would not change it.
  bool think(Budget& budget);
  Direction move() const { return move_; }
  /// Call after `think`. It holds the chosen move, and the later moves too if the bike is cut
  /// off from its rival.
  Plan plan() const;

  /// Calls `begin` and `think`, and returns the move.
  Direction choose(const Round& round, Side side, const Difficulty& difficulty, Budget budget);

  /// For a round in which the rival's last `unseen` moves are only a guess. Nothing if `choose` will do.
  std::optional<Direction> hedge(const Round& round, Side side, int unseen, Budget budget) {
    return chooseWithDelay(round, side, unseen, memory_, budget);
  }

  /// The search of the current position, or null if the move needed none.
  const Decision* decision() const { return decision_.get(); }

 private:
  SearchOptions options_;
  Memory memory_;
  Plan plan_;
  /// The tick at which the plan starts.
  int planTick_ = 0;
  std::unique_ptr<Decision> decision_;
  std::unique_ptr<Filler> filler_;
  Cell head_;
  int ticks_ = 0;
  Direction move_ = Direction::Up;
  int deepest_ = 0;
};

}  // namespace clew::cycles
