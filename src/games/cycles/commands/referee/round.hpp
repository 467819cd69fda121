#pragma once

#include "games/cycles/commands/referee/contest.hpp"
#include "games/cycles/commands/statistics/tally.hpp"
#include "record/playthrough.hpp"

namespace clew::cycles {

/// How long a player took to answer, in microseconds.
struct MoveTimes {
  void add(const MoveTimes& other);

  /// These leave out a bot's first move, which includes its start.
  int64_t moves = 0;
  int64_t total = 0;
  int64_t longest = 0;
  /// The moves that took longer than the player's time.
  int64_t overruns = 0;
  int64_t longestStart = 0;
};

/// What one player did in a round.
struct Conduct {
  /// The reason for its forfeit, or empty.
  std::string forfeit;
  /// It has made a move, or has shown in another way that it runs.
  bool started = false;
  /// It was asked for its first move, and could not give it.
  bool failedToStart = false;
  MoveTimes times;
};

/// All that a report needs to know of a round.
struct RoundResult {
  /// Both bots forfeited their first move, so no game was played.
  bool isVoid() const { return players[0].failedToStart && players[1].failedToStart; }

  int index = 0;
  RoundScore score;
  /// A's, and its rival's.
  std::array<Conduct, 2> players;
};

struct PlayedRound {
  RoundResult result;
  /// Its record holds the bots' short names, and none of their output.
  record::Playthrough game;
};

/// Says what becomes of a player's standard error.
using ErrorsOf = std::function<shell::Child::Errors(size_t player)>;

/// Depends on the contest and the index alone, so rounds can be played in any order. The players think in
/// turn, so a round needs one core. It gives nothing if the contest is stopped meanwhile.
std::optional<PlayedRound> playRound(const Contest& contest, int index, const ErrorsOf& errorsOf = {});

}  // namespace clew::cycles
