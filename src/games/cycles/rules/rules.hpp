#pragma once

#include <numeric>

#include "games/cycles/rules/setup.hpp"
#include "record/rules.hpp"

namespace clew::cycles {

constexpr int kWinsInMatch = 5;

/// A match. A finished round stays in view until the next input starts another.
struct State {
  Round opening;
  Round round;
  std::array<int, kMostRiders> wins{};
  int draws = 0;
  /// The match also ends after this many rounds, draws included. 0 is no limit.
  int roundLimit = 0;

  int roundsPlayed() const { return std::accumulate(wins.begin(), wins.end(), draws); }
  size_t riders() const { return opening.bikes.size(); }
  /// The side that has more wins than any other.
  std::optional<Side> leader() const;
  /// The round that the next input is played in.
  const Round& upcoming() const { return round.over() ? opening : round; }
};

struct Events {
  std::array<bool, kMostRiders> turned{};
  std::array<bool, kMostRiders> crashed{};
  bool roundEnded = false;
};

/// Throws unless the map can be read.
State start(const Setup& setup);

/// Two bits for each side's direction, with blue's lowest. A side that the match does not have must go up.
record::Input packMoves(Moves moves);
constexpr Direction moveIn(record::Input input, Side side) {
  return core::kDirections[input >> (2 * side) & 3];
}
constexpr Moves unpackMoves(record::Input input) {
  return {moveIn(input, kBlue), moveIn(input, kRed), moveIn(input, kGreen), moveIn(input, kYellow)};
}
/// An input that forfeits the round, with no move. Several sides' forfeits can be ORed together.
constexpr record::Input packForfeit(Side side, size_t riders = 2) {
  return record::Input{1} << (2 * riders + side);
}
constexpr bool isMoves(record::Input input, size_t riders) { return input < packForfeit(kBlue, riders); }

bool isLegal(const State& state, record::Input input);
Events advance(State& state, record::Input input);
bool isOver(const State& state);
/// Blue's wins less those of its best rival, or in a drill the cells that it has filled.
int64_t scoreOf(const State& state);
uint64_t hashOf(const State& state);
Outcome outcomeOf(const State& state);

extern const record::Rules kRules;

}  // namespace clew::cycles
