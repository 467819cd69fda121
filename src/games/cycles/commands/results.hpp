#pragma once

#include "games/cycles/commands/match.hpp"
#include "games/cycles/commands/tally.hpp"
#include "shell/report.hpp"

namespace clew::cycles {

/// Both bots forfeited their first move, so no game was played.
bool isVoid(const MatchConfig& match, const PlayedRound& played);

/// The running totals of a match.
class Results {
 public:
  /// `maps` are the names of the match's maps.
  Results(const MatchConfig& match, std::vector<std::string> maps);

  /// A void round (see isVoid) adds only its forfeits.
  void add(const PlayedRound& played, int index);

  /// A line for each bot that failed to start whenever it was asked for a move. A match with any has no Elo.
  std::vector<std::string> startFailures() const;
  shell::Report report() const;

 private:
  struct Forfeits {
    int rounds = 0;
    int first = INT32_MAX;
  };

  void addForfeit(size_t player, std::string reason, int index);

  const MatchConfig& match_;
  std::vector<std::string> maps_;
  Tally all_;
  std::vector<Tally> byMap_;
  /// Forfeits, keyed by player and reason.
  std::map<std::pair<size_t, std::string>, Forfeits> forfeits_;
  /// For each player, whether it has started in any round, and why it last failed to.
  std::array<bool, 2> started_{};
  std::array<std::string, 2> failures_;
};

}  // namespace clew::cycles
