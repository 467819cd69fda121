#include "games/cycles/engine/search/matrix_game.hpp"

#include <algorithm>
#include <numeric>

namespace clew::cycles {
namespace {

constexpr int kRounds = 200;
/// A share below this is only left over from the first iterations, and is dropped.
constexpr double kLeastShare = 0.02;

using Mix = std::vector<double>;

void normalise(Mix& mix) {
  const double total = std::accumulate(mix.begin(), mix.end(), 0.0);
  for (double& share : mix) share = total > 0 ? share / total : 1 / static_cast<double>(mix.size());
}

/// One player of regret matching: it plays each choice as much as it regrets not having played it.
struct Learner {
  explicit Learner(size_t choices) : regrets(choices), mix(choices) { normalise(mix); }

  template <class Gain>
  void learn(Gain gain) {
    double expected = 0;
    for (size_t i = 0; i < mix.size(); ++i) expected += mix[i] * gain(i);
    for (size_t i = 0; i < mix.size(); ++i) regrets[i] = std::max(0.0, regrets[i] + gain(i) - expected);
    mix = regrets;
    normalise(mix);
  }

  Mix regrets;
  Mix mix;
};

}  // namespace

std::vector<double> equilibrium(const Payoffs& payoffs) {
  Learner rows(payoffs.size());
  Learner columns(payoffs[0].size());
  Mix average(payoffs.size());
  for (int round = 1; round <= kRounds; ++round) {
    rows.learn([&](size_t row) {
      return std::inner_product(columns.mix.begin(), columns.mix.end(), payoffs[row].begin(), 0.0);
    });
    columns.learn([&](size_t column) {
      double gain = 0;
      for (size_t row = 0; row < payoffs.size(); ++row) gain -= rows.mix[row] * payoffs[row][column];
      return gain;
    });
    for (size_t row = 0; row < average.size(); ++row) average[row] += round * rows.mix[row];
  }
  normalise(average);
  std::replace_if(average.begin(), average.end(), [](double share) { return share < kLeastShare; }, 0.0);
  normalise(average);
  return average;
}

}  // namespace clew::cycles
