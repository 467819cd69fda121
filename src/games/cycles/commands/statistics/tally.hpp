#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <unordered_set>

namespace clew::cycles {

/// A rating or an advantage in Elo points, with its 95% interval.
struct Elo {
  double low = 0;
  double estimate = 0;
  double high = 0;
};

/// The share of the points that an advantage is expected to take, and the inverse.
double scoreOfElo(double elo);
double eloOfScore(double score);

/// How many pairs of rounds gave 0, 1, 2, 3 and 4 half points.
using Pentanomial = std::array<int, 5>;

/// A round from the view of player A.
struct RoundScore {
  /// 2 for a win, 1 for a draw and 0 for a loss.
  int halves = 0;
  int ticks = 0;
  /// It is equal for two rounds that went move for move alike, with A on the same side.
  uint64_t game = 0;
};

/// Player A's results against one rival.
class Tally {
 public:
  /// The two rounds that have the same opening have the same `pair`.
  void add(const RoundScore& round, int pair);

  int rounds() const { return wins + draws + losses; }
  /// The score from 0 to 1, with a draw counting half.
  double score() const { return rounds() == 0 ? 0.5 : (wins + draws / 2.0) / rounds(); }
  /// The score, where a clean sweep counts as half a point short of one, so that its Elo is finite.
  double finiteScore() const;
  /// The pairs' worth of rounds that are no repeats, and at least 1.
  double distinctPairs() const;
  /// How many tosses of a coin would give the score as precisely.
  double samples() const;
  /// Nothing before the first round. Repeats count in the score, but add no certainty.
  std::optional<Elo> elo() const;
  /// A pair of two repeats is left out.
  const Pentanomial& pairs() const { return pairs_; }

  int wins = 0;
  int draws = 0;
  int losses = 0;
  int repeats = 0;
  int64_t ticks = 0;

 private:
  struct FirstOfPair {
    int halves = 0;
    bool repeat = false;
  };

  double spread() const;

  std::unordered_set<uint64_t> games_;
  /// The rounds whose partner has not ended yet, keyed by pair.
  std::map<int, FirstOfPair> waiting_;
  Pentanomial pairs_{};
};

}  // namespace clew::cycles
