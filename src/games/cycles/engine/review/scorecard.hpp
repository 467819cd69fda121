#pragma once

#include "play/work/review.hpp"

namespace clew::cycles {

/// Grades one rider's moves, and sums them up as its accuracy.
class Scorecard {
 public:
  /// The rider's prospects in thousandths, after its move and after the best one. A lead of up to `doubt` may
  /// be the judge's own error.
  struct Move {
    int taken = 0;
    int best = 0;
    int doubt = 0;
  };

  explicit Scorecard(size_t steps) : grades_(steps) {}

  void grade(size_t step, Move move);
  /// Adds nothing if no move was graded.
  void addTo(play::Review& review) const;

 private:
  std::vector<std::optional<play::Grade>> grades_;
  int64_t graded_ = 0;
  int64_t lost_ = 0;
};

}  // namespace clew::cycles
