#include "games/cycles/commands/tally.hpp"

#include <algorithm>
#include <cmath>

#include "games/cycles/commands/match.hpp"

namespace clew::cycles {

void Tally::add(const Round& round, int index) {
  ticks += round.ticks;
  const int halves = !round.winner() ? 1 : round.winner() == sideOfA(index) ? 2 : 0;
  ++(halves == 2 ? wins : halves == 1 ? draws : losses);
  if (const auto partner = waiting_.extract(index / 2)) {
    ++pairs_[static_cast<size_t>(halves) + static_cast<size_t>(partner.mapped())];
  } else {
    waiting_[index / 2] = halves;
  }
}

double Tally::eloOf(double share) const {
  if (rounds() == 0) return 0;
  const double points = std::clamp(share * rounds(), 0.5, rounds() - 0.5);
  return 400 * std::log10(points / (rounds() - points));
}

std::array<double, 2> Tally::eloInterval() const {
  // One pair won and one lost are imagined, so that a few equal results do not look certain.
  std::array<int, 5> pairs = pairs_;
  ++pairs.front();
  ++pairs.back();
  double samples = 0;
  double squares = 0;
  for (size_t halves = 0; halves < pairs.size(); ++halves) {
    samples += pairs[halves];
    squares += pairs[halves] * std::pow(static_cast<double>(halves) / 4 - score(), 2);
  }
  const double margin = 1.96 * std::sqrt(squares / (samples - 1) / samples);
  return {eloOf(score() - margin), eloOf(score() + margin)};
}

}  // namespace clew::cycles
