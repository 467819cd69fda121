#pragma once

#include <map>

#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// A's results.
class Tally {
 public:
  /// `index` counts the match's rounds from 0.
  void add(const Round& round, int index);

  int rounds() const { return wins + draws + losses; }
  /// From 0 to 1, a draw counting half.
  double score() const { return rounds() == 0 ? 0.5 : (wins + draws / 2.0) / rounds(); }
  /// A's advantage. A clean sweep counts as half a point short of one, so that the figure stays finite.
  double elo() const { return eloOf(score()); }
  /// The 95% interval. The two rounds of a pair share an opening, so they count as one sample.
  std::array<double, 2> eloInterval() const;

  int wins = 0;
  int draws = 0;
  int losses = 0;
  int64_t ticks = 0;

 private:
  double eloOf(double share) const;

  /// Half points, by pair, of the rounds whose partner has not ended.
  std::map<int, int> waiting_;
  /// How many pairs gave each number of half points.
  std::array<int, 5> pairs_{};
};

}  // namespace clew::cycles
