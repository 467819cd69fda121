#include "games/cycles/engine/review/scorecard.hpp"

#include <algorithm>

namespace clew::cycles {
namespace {

/// A game in which the mean move loses this many thousandths has an accuracy of 50.
constexpr int64_t kLossAtHalf = 10;

}  // namespace

void Scorecard::grade(size_t step, Move move) {
  const int loss = std::clamp(move.best - move.taken - move.doubt, 0, 1000);
  // A rider who is far behind has little to lose, so a loss is measured against at least an even chance.
  const int stake = std::max(move.best, 500);
  grades_[step] = play::gradeOf(stake - loss, stake);
  ++graded_;
  lost_ += loss;
}

void Scorecard::addTo(play::Review& review) const {
  if (graded_ == 0) return;
  review.grades = grades_;
  review.accuracy = static_cast<int32_t>(1000 * kLossAtHalf * graded_ / (kLossAtHalf * graded_ + lost_));
}

}  // namespace clew::cycles
