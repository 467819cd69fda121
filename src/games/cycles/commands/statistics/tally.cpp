#include "games/cycles/commands/statistics/tally.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clew::cycles {
namespace {

/// Bounds the memory of a very long match. Later games are still compared with these.
constexpr size_t kMostGamesKept = 4'000'000;

/// Wilson's score interval, which stays between 0 and 1 however few the samples are.
Elo wilsonInterval(double score, double samples) {
  const double weight = 1.96 * 1.96 / samples;
  const double middle = score + weight / 2;
  const double margin = std::sqrt(weight * score * (1 - score) + weight * weight / 4);
  return {eloOfScore((middle - margin) / (1 + weight)), eloOfScore(score),
          eloOfScore((middle + margin) / (1 + weight))};
}

}  // namespace

double scoreOfElo(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

double eloOfScore(double score) { return 400 * std::log10(score / (1 - score)); }

void Tally::add(const RoundScore& round, int pair) {
  ticks += round.ticks;
  const bool repeat = games_.contains(round.game);
  if (repeat) ++repeats;
  if (games_.size() < kMostGamesKept) games_.insert(round.game);
  ++(round.halves == 2 ? wins : round.halves == 1 ? draws : losses);
  const auto first = waiting_.extract(pair);
  if (!first) {
    waiting_[pair] = {round.halves, repeat};
  } else if (!repeat || !first.mapped().repeat) {
    ++pairs_[static_cast<size_t>(round.halves) + static_cast<size_t>(first.mapped().halves)];
  }
}

/// The variance of the pairs' scores, as a share of what it would be if each pair were won or lost whole.
double Tally::spread() const {
  double mean = 0;
  double meanSquare = 0;
  const int pairs = std::accumulate(pairs_.begin(), pairs_.end(), 0);
  if (pairs == 0) return 1;
  for (size_t halves = 0; halves < pairs_.size(); ++halves) {
    const double share = static_cast<double>(halves) / 4;
    mean += share * pairs_[halves] / pairs;
    meanSquare += share * share * pairs_[halves] / pairs;
  }
  return mean > 0 && mean < 1 ? (meanSquare - mean * mean) / (mean * (1 - mean)) : 1;
}

double Tally::distinctPairs() const { return std::max(1.0, (rounds() - repeats) / 2.0); }

double Tally::finiteScore() const {
  const double halfPoint = 0.25 / distinctPairs();
  return std::clamp(score(), halfPoint, 1 - halfPoint);
}

double Tally::samples() const {
  // The two rounds of a pair share an opening, so they count as one sample. Imaginary pairs with the widest
  // spread are added, so that a few equal results do not look certain.
  constexpr double kImaginaryPairs = 1.5;
  const double pairs = distinctPairs();
  return pairs * (pairs + kImaginaryPairs) / (pairs * spread() + kImaginaryPairs);
}

std::optional<Elo> Tally::elo() const {
  return rounds() == 0 ? std::nullopt : std::optional(wilsonInterval(finiteScore(), samples()));
}

}  // namespace clew::cycles
