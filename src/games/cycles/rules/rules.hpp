#pragma once

#include "core/game.hpp"
#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

constexpr int kWinsInMatch = 5;

/// The options that name each side's player, and those that say why it forfeited.
inline constexpr std::array kColours{"blue", "red"};
inline constexpr std::array kForfeitOptions{"blue_forfeit", "red_forfeit"};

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

/// Options: "map" (the classic field unless given) and "rounds". "blue" and "red" name the players.
/// With "drill", blue rides one round alone.
State start(const core::Options& options);

/// Blue's direction in the low two bits, and red's in the next two.
core::Input packMoves(Moves moves);
/// Ends the round with no move. Both sides' may be combined.
constexpr core::Input packForfeit(Side side) { return core::Input{16} << side; }

bool isLegal(const State& state, core::Input input);
Events advance(State& state, core::Input input);
bool isOver(const State& state);
/// Blue's wins less red's, or in a drill the cells that it has filled.
int64_t scoreOf(const State& state);
uint64_t hashOf(const State& state);
/// "blue", "red" and "draws", in rounds.
core::Facts factsOf(const State& state);

extern const core::GameKind kKind;

}  // namespace clew::cycles
