#pragma once

#include "games/cycles/rules/setup.hpp"
#include "record/rules.hpp"

namespace clew::cycles {

constexpr int kWinsInMatch = 5;

/// A match. A finished round stays in view until the next input starts another.
struct State {
  Round opening;
  Round round;
  std::array<int, 2> wins{};
  int draws = 0;
  /// The match also ends after this many rounds, draws included. 0 is no limit.
  int roundLimit = 0;

  int roundsPlayed() const { return wins[kBlue] + wins[kRed] + draws; }
  /// The round that the next input is played in.
  const Round& upcoming() const { return round.over() ? opening : round; }
};

struct Events {
  std::array<bool, 2> turned{};
  bool roundEnded = false;
};

/// Throws unless the map can be read.
State start(const Setup& setup);

/// Blue's direction in the low two bits, and red's in the next two.
record::Input packMoves(Moves moves);
/// An input that forfeits the round, with no move. The two sides' forfeits can be ORed together.
constexpr record::Input packForfeit(Side side) { return record::Input{16} << side; }

bool isLegal(const State& state, record::Input input);
Events advance(State& state, record::Input input);
bool isOver(const State& state);
/// Blue's wins less red's, or in a drill the cells that it has filled.
int64_t scoreOf(const State& state);
uint64_t hashOf(const State& state);
Outcome outcomeOf(const State& state);

extern const record::Rules kRules;

}  // namespace clew::cycles
