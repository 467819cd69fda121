#pragma once

#include "games/cycles/engine/evaluation/chambers.hpp"

namespace clew::cycles {

/// The log-odds that the first side wins, in 256ths.
using Value = int;
constexpr Value kValueUnit = 256;
/// No estimate goes past this. A certain win is kWin plus its margin in cells.
constexpr Value kSurest = 12000;
constexpr Value kWin = 14000;

/// From 0 to 1, a draw counting half.
double chanceOf(Value value);

struct Features {
  /// The bikes can no longer meet.
  bool cut = false;
  /// The first side's bound on its fill, less the second's.
  int margin = 0;
  /// On a cut field: the variance, in cells squared, of the true margin about that one.
  float doubt = 0;
  /// On a contested one.
  Inputs inputs;
};

/// Measures positions on one board.
class Evaluator {
 public:
  explicit Evaluator(const Board& board) : board_(board), chambers_(board) {}

  Features measure(const std::array<Spot, 2>& heads);
  Value valueOf(const Features& features, const Network& network) const;

  /// A hash of the cells that a bike alone can reach.
  uint64_t reach(Spot head) { return board_.kernel().reach(board_.free, head, split_.own[0]); }
  /// After `reach`: no path through those cells is longer.
  int boundOfReach(Spot head);

 private:
  const Board& board_;
  Chambers chambers_;
  Split split_;
  RegionStats stats_;
};

}  // namespace clew::cycles
