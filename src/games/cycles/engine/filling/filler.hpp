#pragma once

#include "core/random.hpp"
#include "games/cycles/engine/filling/solver.hpp"

namespace clew::cycles {

/// A path for a bike that is alone.
struct Plan {
  /// The path, starting with the bike's own cell.
  std::vector<Cell> cells;
  /// True if no longer path exists.
  bool proven = false;

  int moves() const { return static_cast<int>(cells.size()) - 1; }
};

/// Looks for the longest path. It builds a greedy one, redoes and polishes parts of it, and solves small
/// regions exactly.
class Filler {
 public:
  /// Starts from what is left of `earlier`, if the bike has followed it.
  Filler(const Field& field, Cell head, const Plan& earlier, Table<FillEntry>& table, uint64_t seed,
         const InstructionSet& set = fastestSet());
  Filler(const Filler&) = delete;
  Filler& operator=(const Filler&) = delete;

  /// Works until the budget is spent, the plan is proven, or `patience` tries in a row have gained nothing.
  /// Returns false if more time would help.
  bool improve(Budget& budget, int patience);
  Plan plan() const;

 private:
  bool ride(std::vector<Spot>& path, Budget& budget);
  Spot nextOf(Spot head, Budget& budget);
  void tryAnother(Budget& budget);
  void tryToProve(Budget& budget);
  int moves() const { return static_cast<int>(best_.size()) - 1; }

  Board board_;
  Evaluator evaluator_{board_};
  Solver solver_;
  core::Random random_;
  std::vector<Spot> best_;
  /// An unfinished try, kept when the budget ran out.
  std::vector<Spot> trial_;
  int most_ = 0;
  int fruitless_ = 0;
};

}  // namespace clew::cycles
