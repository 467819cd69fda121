#pragma once

#include <map>

#include "games/2048/commands/engine_flags.hpp"
#include "games/2048/rules/rules.hpp"
#include "record/playthrough.hpp"
#include "shell/report.hpp"

namespace clew::twenty48 {

struct SelfPlay {
  std::shared_ptr<const Networks> networks;
  int size = 4;
  uint64_t seed = 0;
  /// The mean effort for one move, over a whole game.
  Effort effort;
  /// This many moves in 100 are made at random.
  int randomPercent = 0;
};

/// Plays game number `index` until it ends or has the most moves that a record holds. SIGTERM or SIGHUP
/// leaves it unfinished.
record::Playthrough playGame(const SelfPlay& play, int index);

/// The share of games that reached each tile: keyed by tile in JSON, and otherwise a table of percentages.
shell::Report sharesOf(const std::map<Rank, double>& shares, bool asJson);

/// Statistics over finished games.
class Results {
 public:
  void add(const State& last, std::chrono::nanoseconds cpu);

  int games() const { return static_cast<int>(scores_.size()); }
  double meanScore() const;
  /// Half the width of the mean's 95% interval. Nothing for fewer than two games.
  std::optional<double> margin() const;
  /// The share of games that built each tile, by rank. It starts at the largest tile that every game built.
  std::map<Rank, double> reached() const;
  double movesPerGame() const;
  double millisecondsPerMove() const;

 private:
  std::vector<int64_t> scores_;
  std::map<Rank, int> largest_;
  int64_t moves_ = 0;
  std::chrono::nanoseconds cpu_{};
};

}  // namespace clew::twenty48
