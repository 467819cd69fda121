#pragma once

#include <string>

#include "games/cycles/play/drill_score.hpp"
#include "games/cycles/play/lineup.hpp"
#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {

std::string levelName(Level level);
std::string colourName(Side side);
std::string arenaName(const Arena& arena);
std::string wonAndLost(int won, int lost);
/// Such as "Red Ann".
std::string inColour(Side side, const std::string& name);
/// Whether a rider's own name could be taken for the player.
bool isConfusing(const std::string& name);
/// How a fill of this many cells compares with the best one.
std::string verdictOf(const DrillScore& drill, int filled);

/// What the screen says of a match.
struct Wording {
  const Lineup& lineup;

  std::string player(Side side) const;
  std::string roundResult(const Round& round) const;
  /// Who hit what.
  std::string crashes(const Round& round) const;
  /// Why the player is out of a round that others ride on in. Otherwise it is empty.
  std::string outOf(const Round& round) const;
  std::string matchResult(const State& state) const;
  std::string score(const State& state) const;
  std::string score(const Outcome& outcome) const;

  /// The one person who steers is addressed as "you".
  bool isYou(Side side) const { return lineup.steered(side) && !lineup.hasTwoPeople(); }
};

}  // namespace clew::cycles
