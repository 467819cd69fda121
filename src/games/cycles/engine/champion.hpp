#pragma once

#include <memory>

#include "games/cycles/engine/difficulty.hpp"
#include "games/cycles/engine/filling/filler.hpp"
#include "games/cycles/engine/search/decision.hpp"

namespace clew::cycles {

/// The fourth level. It keeps what it has learnt from one move to the next, so one should play a whole round.
class Champion {
 public:
  explicit Champion(SearchOptions options = {}, int tableBits = 18) : options_(options), memory_(tableBits) {}

  /// Turns to a new position. `move` is safe from here on, if any is.
  void begin(const Round& round, Side side, const Difficulty& difficulty);
  /// Improves the move, and may be called again. True when more time would not change it.
  bool think(Budget& budget);
  Direction move() const { return move_; }
  /// After `think`: that move, and for a bike that is alone those after it.
  Plan plan() const;

  /// `begin`, `think`, `move`.
  Direction choose(const Round& round, Side side, const Difficulty& difficulty, Budget budget);

  /// The search of the present position, unless the move needed none.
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
