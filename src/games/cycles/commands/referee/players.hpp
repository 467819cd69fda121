#pragma once

#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>

#include "games/cycles/engine/difficulty.hpp"
#include "games/cycles/engine/levels.hpp"
#include "shell/child.hpp"

namespace clew::cycles {

struct TimeControl {
  /// Champion's time for a move.
  std::chrono::milliseconds thinking{50};
  /// A bot's time for a move, and how much later it may answer before it forfeits. Its first move gets two
  /// seconds more.
  std::chrono::milliseconds allowed{1000};
  std::chrono::milliseconds grace{0};
  /// Positions for each of Champion's moves, in place of its time.
  std::optional<int64_t> nodes = {};
};

/// One player of a match: a level, or else a bot.
struct Entrant {
  /// `easy`, `hard`, `expert`, `champion` and `champion:STRENGTH` are levels, in upper or lower case.
  static Entrant parse(const std::string& text, const TimeControl& time = {});

  /// The time that it has for a move. Nothing for a level that no clock bounds.
  std::optional<std::chrono::milliseconds> timeForMove() const;

  /// The level's name, or the bot's command line.
  std::string command;
  std::optional<Level> level;
  int strength = kFullStrength;
  TimeControl time = {};
  /// The name that the user has given it, if any.
  std::string name = {};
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
  /// The same on a slow line, where the rival's last `unseen` moves are only a guess.
  virtual Direction moveAhead(const Round& round, Side side, int /*unseen*/) { return move(round, side); }
};

std::unique_ptr<Player> makePlayer(const Entrant& entrant, core::Random random,
                                   shell::Child::Errors errors = {});

}  // namespace clew::cycles
