#pragma once

#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>

#include "games/cycles/engine/difficulty.hpp"
#include "games/cycles/engine/levels.hpp"

namespace clew::cycles {

/// One side of a match: a level, or else the command line of a bot.
struct Entrant {
  /// `easy`, `hard`, `expert`, `champion` and `champion:STRENGTH` are levels, in upper or lower case.
  static Entrant parse(const std::string& text);

  std::string name;
  std::optional<Level> level;
  int strength = kFullStrength;
};

struct TimeControl {
  /// Champion's time for a move.
  std::chrono::milliseconds thinking{50};
  /// A bot's time limit for a move. Its first move gets two seconds more.
  std::chrono::milliseconds limit{1000};
  bool showErrors = false;
  /// Positions for each of Champion's moves, in place of its time.
  std::optional<int64_t> nodes = {};
};

/// A bot has lost the round by breaking the protocol. The text says how, with the bot's own words in
/// quotes.
class Forfeit : public std::runtime_error {
 public:
  explicit Forfeit(const std::string& reason, bool hasEnded = false)
      : std::runtime_error(reason), ended(hasEnded) {}

  /// Its process has exited or crashed.
  bool ended;
};

/// Plays one round.
class Player {
 public:
  virtual ~Player() = default;
  /// May throw Forfeit.
  virtual Direction move(const Round& round, Side side) = 0;
};

std::unique_ptr<Player> makePlayer(const Entrant& entrant, const TimeControl& terms, core::Random random);

}  // namespace clew::cycles
