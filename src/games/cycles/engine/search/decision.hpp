#pragma once

#include "core/random.hpp"
#include "games/cycles/engine/search/search.hpp"

namespace clew::cycles {

/// The choice of one move while the bikes can still meet: a search that goes a tick deeper each time.
class Decision {
 public:
  /// `noise` is the most that chance adds to a move's value.
  Decision(const Round& round, Side side, Memory& memory, const SearchOptions& options, Value noise,
           core::Random& random);

  /// True when a deeper search would change nothing. The table lets a later call pick up where this one
  /// stopped.
  bool deepen(Budget& budget, int deepest = Search::kDeepest);

  bool cut() { return search_.cut(); }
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
  /// The draw from an equilibrium, when that is better than any one move.
  std::optional<Direction> mixed_;
  int reply_ = -1;
  Value value_ = 0;
  int depth_ = 0;
  bool finished_ = false;
};

}  // namespace clew::cycles
