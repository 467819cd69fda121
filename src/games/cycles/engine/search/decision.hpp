#pragma once

#include "core/random.hpp"
#include "games/cycles/engine/search/search.hpp"

namespace clew::cycles {

/// Chooses one move by iterative deepening, while the bikes can still meet.
class Decision {
 public:
  /// `noise` is the largest random amount that is added to a move's value.
  Decision(const Round& round, Side side, Memory& memory, const SearchOptions& options, Value noise,
           core::Random& random);

  /// Returns true when a deeper search would change nothing. The transposition table lets a later call
  /// continue where this one stopped.
  bool deepen(Budget& budget, int deepest = Search::kDeepest);

  bool cut() { return search_.tree().cut(); }
  /// Nothing until the first depth is done.
  std::optional<Direction> best() const { return mixed_ ? mixed_ : best_; }
  Value value() const { return value_; }
  int depth() const { return depth_; }

 private:
  void chooseSafest(Budget& budget);
  void chooseByChance(Budget& budget);

  Search search_;
  /// The bikes are so close that each one's best move depends on the other's.
  bool guessing_;
  std::array<Value, 4> noises_{};
  double roll_;
  std::optional<Direction> best_;
  /// A move picked at random from the equilibrium mix, when mixing is better than any single move.
  std::optional<Direction> mixed_;
  int reply_ = -1;
  Value value_ = 0;
  int depth_ = 0;
  bool finished_ = false;
};

}  // namespace clew::cycles
