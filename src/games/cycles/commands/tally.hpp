#pragma once

#include <map>
#include <unordered_set>

#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// Player A's advantage in Elo, with its 95% interval.
struct Elo {
  double low = 0;
  double estimate = 0;
  double high = 0;
};

/// Player A's results.
class Tally {
 public:
  /// `index` counts the match's rounds from 0.
  void add(const Round& round, int index);

  int rounds() const { return wins + draws + losses; }
  /// The score from 0 to 1, with a draw counting half.
  double score() const { return rounds() == 0 ? 0.5 : (wins + draws / 2.0) / rounds(); }
  /// Nothing before the first round. Repeats count in the score, but add no certainty.
  std::optional<Elo> elo() const;

  int wins = 0;
  int draws = 0;
  int losses = 0;
  /// Rounds that went move for move as another did, on the same map and with A on the same side.
  int repeats = 0;
  int64_t ticks = 0;

 private:
  double spread() const;

  /// The hashes of the games so far.
  std::unordered_set<uint64_t> games_;
  /// The half points of each round whose partner has not ended yet, keyed by pair.
  std::map<int, int> waiting_;
  /// How many pairs gave each number of half points.
  std::array<int, 5> pairs_{};
};

}  // namespace clew::cycles
