#pragma once

#include <string>
#include <vector>

#include "games/cycles/commands/players.hpp"
#include "record/playthrough.hpp"

namespace clew::cycles {

/// A series of single rounds between A and B.
struct MatchConfig {
  std::array<Entrant, 2> players{};
  /// The maps, as text. If there are none, the classic field is used.
  std::vector<std::string> maps;
  uint64_t seed = 0;
  /// The number of random moves that start each round.
  int opening = 0;
  TimeControl terms = {};
};

/// A is blue in even rounds. Each pair of rounds shares its map and its opening.
constexpr Side sideOfA(int round) { return static_cast<Side>(round % 2); }
constexpr size_t mapOf(int round, size_t maps) { return static_cast<size_t>(round / 2) % maps; }

/// A round as the referee saw it.
struct PlayedRound {
  /// Its record holds the bots' short names, and none of their output.
  record::Playthrough game;
  /// Each side's forfeit, if it had one.
  std::array<std::optional<Forfeit>, 2> forfeits;

  const Round& round() const;
};

/// Depends on the match and the index alone, so rounds can be played in any order. The players think in turn,
/// so a round needs one core. When the match is stopped, the game is left unfinished.
PlayedRound playRound(const MatchConfig& match, int index);

}  // namespace clew::cycles
