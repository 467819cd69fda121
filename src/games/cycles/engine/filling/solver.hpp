#pragma once

#include "games/cycles/engine/evaluation/evaluation.hpp"
#include "games/cycles/engine/search/budget.hpp"
#include "games/cycles/engine/search/table.hpp"

namespace clew::cycles {

/// What is known of the longest path from a cell through a region.
struct FillEntry {
  uint64_t key = 0;
  int most = 0;
  bool exact = false;
};

/// Finds the exact longest path of a bike that is alone. Its proofs stay in the table, so it can continue
/// after a budget runs out.
class Solver {
 public:
  /// The solver does not attempt paths longer than this.
  static constexpr int kLongest = 160;

  Solver(Board& board, Evaluator& evaluator, Table<FillEntry>& table)
      : board_(board), evaluator_(evaluator), table_(table), layout_(board.layout()) {}

  /// Lowers the bound until a path reaches it, or `effort` positions are used.
  FillEntry solve(Spot head, int64_t effort, Budget& budget);

  enum class Answer : uint8_t { Yes, No, Unknown };
  /// Whether there is a path of this many moves. After Yes, `path` gives it.
  Answer findPath(Spot head, int moves, int64_t effort, Budget& budget);
  std::vector<Spot> path() const { return {backwards_.rbegin(), backwards_.rend()}; }

 private:
  FillEntry known(Spot head);
  Answer extend(Spot head, int moves, Budget& budget);

  Board& board_;
  Evaluator& evaluator_;
  Table<FillEntry>& table_;
  uint64_t layout_;
  int64_t lastNode_ = 0;
  std::vector<Spot> backwards_;
};

}  // namespace clew::cycles
