#pragma once

#include "games/cycles/engine/evaluation/chambers.hpp"

namespace clew::cycles {

/// The log-odds that the first side wins, in 256ths.
using Value = int;
constexpr Value kValueUnit = 256;
/// No estimate exceeds this. A certain win is kWin plus its margin in cells.
constexpr Value kSurest = 12000;
constexpr Value kWin = 14000;

/// The chance of winning from 0 to 1, with a draw counting half.
double chanceOf(Value value);

struct Features {
  /// The bikes can no longer meet.
  bool cut = false;
  /// The first side's bound on its fill, less the second's.
  int margin = 0;
  /// On a cut field, the variance of the true margin about `margin`, in cells squared.
  float doubt = 0;
  /// The network's inputs, which are set only while the bikes can still meet.
  Inputs inputs;
};

/// Measures positions on one board.
class Evaluator {
 public:
  explicit Evaluator(const Board& board) : board_(board), chambers_(board) {}

  Features measure(const std::array<Spot, 2>& heads);
  Value valueOf(const Features& features, const Network& network) const;

  /// About how many operations on words the last `measure` took.
  int64_t effort() const { return int64_t{board_.words()} * (split_.steps + 20 + necks_); }

  /// A hash of the cells that a bike alone can reach.
  uint64_t reach(Spot head) { return board_.kernel().reach(board_.free, head, split_.own[0]); }
  /// An upper bound on a path through the cells that `reach` has just found.
  int boundOfReach(Spot head);

 private:
  const Board& board_;
  Chambers chambers_;
  Split split_;
  RegionStats stats_;
  int necks_ = 0;
};

}  // namespace clew::cycles
