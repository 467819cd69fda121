#pragma once

#include <string>
#include <vector>

#include "core/playthrough.hpp"
#include "games/cycles/engine/levels.hpp"

namespace clew::cycles {

/// A series of single rounds between A and B.
struct Match {
  std::array<Level, 2> players{};
  /// As text. With none, the classic field is used.
  std::vector<std::string> maps;
  uint64_t seed = 0;
  /// The number of random moves that start each round.
  int opening = 0;
};

/// A is blue in even rounds. Each pair of rounds shares its map and its opening.
constexpr Side sideOfA(int round) { return static_cast<Side>(round % 2); }

/// Depends on the match and the index alone, so rounds can be played in any order.
core::Playthrough playRound(const Match& match, int index);

/// A's results.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int64_t ticks = 0;

  int rounds() const { return wins + draws + losses; }
  void add(const Round& round, Side side);
  /// A's advantage. A clean sweep counts as half a point short of one, so that the figure stays finite.
  double elo() const;
};

}  // namespace clew::cycles
