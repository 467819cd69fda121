// Matches between players of known strength, with no game in them, to test the referee's statistics.
#pragma once

#include "core/random.hpp"
#include "games/cycles/commands/statistics/ratings.hpp"
#include "games/cycles/commands/statistics/sprt.hpp"

namespace clew::test {

/// What the rounds of a pairing are like.
struct Climate {
  /// The most rounds that are drawn, and the most openings that are won by whoever has one side.
  double draws = 0;
  double decidedOpenings = 0;
};

class KnownStrengths {
 public:
  KnownStrengths(Climate climate, uint64_t seed) : climate_(climate), random_(seed) {}

  /// Adds a pair of rounds in which A's expected score is that of this advantage.
  void playPair(cycles::Tally& tally, double elo) {
    const double score = cycles::scoreOfElo(elo);
    const double decided = std::min(climate_.decidedOpenings, std::min(score, 1 - score));
    const double rest = (score - decided / 2) / (1 - decided);
    const double draws = std::min(climate_.draws, 1.6 * std::min(rest, 1 - rest));
    const bool byOpening = roll() < decided;
    const int pair = tally.rounds() / 2;
    for (const int forcedHalves : {0, 2}) {
      const double luck = roll();
      tally.add({byOpening                 ? forcedHalves
                 : luck < draws            ? 1
                 : luck < rest + draws / 2 ? 2
                                           : 0,
                 0, random_.next()},
                pair);
    }
  }

  cycles::Tally match(double elo, int rounds) {
    cycles::Tally tally;
    while (tally.rounds() < rounds) playPair(tally, elo);
    return tally;
  }

  /// The share of matches whose interval holds the truth.
  double coverage(double elo, int rounds, int matches) {
    int held = 0;
    for (int i = 0; i < matches; ++i) held += holds(*match(elo, rounds).elo(), elo) ? 1 : 0;
    return static_cast<double>(held) / matches;
  }

  /// The same for each player's rating in tournaments. The mean of `elos` must be 0.
  double coverage(const std::vector<double>& elos, bool gauntlet, int rounds, int tournaments) {
    int held = 0;
    for (int i = 0; i < tournaments; ++i) {
      std::map<std::pair<size_t, size_t>, cycles::Tally> tallies;
      std::vector<cycles::Encounter> encounters;
      for (size_t a = 0; a < (gauntlet ? 1 : elos.size()); ++a) {
        for (size_t b = a + 1; b < elos.size(); ++b)
          encounters.push_back({a, b, &(tallies[{a, b}] = match(elos[a] - elos[b], rounds))});
      }
      const auto ratings = cycles::rate(elos.size(), encounters);
      for (size_t player = 0; player < elos.size(); ++player)
        held += holds(*ratings[player], elos[player]) ? 1 : 0;
    }
    return held / (static_cast<double>(elos.size()) * tournaments);
  }

  struct Tests {
    double accepted = 0;
    double meanRounds = 0;
  };

  Tests runTests(const cycles::Sprt& sprt, double elo, int tests) {
    Tests all;
    for (int i = 0; i < tests; ++i) {
      cycles::Tally tally;
      cycles::Sprt::Verdict verdict{};
      for (; verdict == cycles::Sprt::Verdict::Open; verdict = sprt.verdict(tally.pairs()))
        playPair(tally, elo);
      all.accepted += verdict == cycles::Sprt::Verdict::Accepted ? 1.0 / tests : 0;
      all.meanRounds += static_cast<double>(tally.rounds()) / tests;
    }
    return all;
  }

 private:
  static bool holds(const cycles::Elo& interval, double truth) {
    return interval.low <= truth && truth <= interval.high;
  }
  double roll() { return random_.below(1'000'000) / 1e6; }

  Climate climate_;
  core::Random random_;
};

}  // namespace clew::test
