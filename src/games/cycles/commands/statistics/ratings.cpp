#include "games/cycles/commands/statistics/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <valarray>

namespace clew::cycles {
namespace {

/// Strengths are log odds until they are reported.
constexpr double kEloOfLogOdds = 400 / std::numbers::ln10;
constexpr int kMostSteps = 200;

using Vector = std::valarray<double>;
using Matrix = std::vector<Vector>;

/// By Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix.
Matrix inverseOf(Matrix matrix) {
  Matrix inverse(matrix.size(), Vector(matrix.size()));
  for (size_t i = 0; i < matrix.size(); ++i) inverse[i][i] = 1;
  for (size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    for (size_t row = 0; row < matrix.size(); ++row) {
      const double factor = (matrix[row][pivot] - (row == pivot ? 1 : 0)) / matrix[pivot][pivot];
      inverse[row] -= Vector(factor * inverse[pivot]);
      matrix[row] -= Vector(factor * matrix[pivot]);
    }
  }
  return inverse;
}

std::vector<size_t> largestGroup(size_t players, const std::vector<Encounter>& encounters) {
  std::vector<size_t> groupOf(players);
  std::iota(groupOf.begin(), groupOf.end(), size_t{0});
  for (const Encounter& one : encounters) std::ranges::replace(groupOf, +groupOf[one.b], +groupOf[one.a]);
  const size_t largest =
      std::ranges::max(groupOf, {}, [&](size_t one) { return std::ranges::count(groupOf, one); });
  std::vector<size_t> members;
  for (size_t player = 0; player < players; ++player) {
    if (groupOf[player] == largest) members.push_back(player);
  }
  return members;
}

/// The strengths under which the scores are likeliest, by Newton's method.
class Fit {
 public:
  /// The encounters must connect all the players.
  Fit(size_t players, std::vector<Encounter> encounters)
      : encounters_(std::move(encounters)), strengths_(players) {
    for (int steps = 0; steps < kMostSteps && step() > 1e-9; ++steps) continue;
  }

  /// Its variance is the sum of what each encounter's noise does to the strength, so it allows for draws.
  Elo eloOf(size_t player) const {
    double variance = 0;
    for (const Encounter& one : encounters_) {
      const double chance = chanceIn(one);
      variance += std::pow(influence(player, one), 2) * chance * (1 - chance) / one.tally->samples();
    }
    const double margin = 1.96 * std::sqrt(variance);
    const double strength = strengths_[player];
    return {(strength - margin) * kEloOfLogOdds, strength * kEloOfLogOdds,
            (strength + margin) * kEloOfLogOdds};
  }

 private:
  double chanceIn(const Encounter& one) const {
    return 1 / (1 + std::exp(strengths_[one.b] - strengths_[one.a]));
  }

  /// How the player's strength moves with the encounter's score.
  double influence(size_t player, const Encounter& one) const {
    return (inverse_[player][one.a] - inverse_[player][one.b]) * one.tally->distinctPairs();
  }

  /// Returns the largest change.
  double step() {
    // Scores tell only differences. The 1 in every cell holds the mean where it is.
    Matrix curvature(strengths_.size(), Vector(1, strengths_.size()));
    for (const Encounter& one : encounters_) {
      const double weight = one.tally->distinctPairs() * chanceIn(one) * (1 - chanceIn(one));
      for (const auto& [own, other] : {std::pair(one.a, one.b), std::pair(one.b, one.a)}) {
        curvature[own][own] += weight;
        curvature[own][other] -= weight;
      }
    }
    inverse_ = inverseOf(std::move(curvature));
    Vector change(strengths_.size());
    for (size_t player = 0; player < change.size(); ++player) {
      for (const Encounter& one : encounters_)
        change[player] += influence(player, one) * (one.tally->finiteScore() - chanceIn(one));
    }
    const double largest = std::abs(change).max();
    strengths_ += change / std::max(1.0, largest);
    return largest;
  }

  std::vector<Encounter> encounters_;
  Vector strengths_;
  Matrix inverse_;
};

}  // namespace

std::vector<std::optional<Elo>> rate(size_t players, std::vector<Encounter> encounters) {
  std::erase_if(encounters, [](const Encounter& one) { return one.tally->rounds() == 0; });
  std::vector<std::optional<Elo>> ratings(players);
  if (encounters.empty()) return ratings;
  const std::vector<size_t> members = largestGroup(players, encounters);
  const auto placeOf = [&](size_t player) {
    return static_cast<size_t>(std::ranges::find(members, player) - members.begin());
  };
  for (Encounter& one : encounters) one = {placeOf(one.a), placeOf(one.b), one.tally};
  std::erase_if(encounters, [&](const Encounter& one) { return one.a == members.size(); });
  const Fit fit(members.size(), std::move(encounters));
  for (size_t place = 0; place < members.size(); ++place) ratings[members[place]] = fit.eloOf(place);
  return ratings;
}

}  // namespace clew::cycles
