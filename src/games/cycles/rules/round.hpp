#pragma once

#include <array>
#include <optional>

#include "games/cycles/rules/field.hpp"

namespace clew::cycles {

/// An index into arrays of two.
using Side = size_t;
constexpr Side kBlue = 0;
constexpr Side kRed = 1;
inline constexpr std::array kSides{kBlue, kRed};

constexpr Side rivalOf(Side side) { return 1 - side; }

constexpr Content trailOf(Side side) { return side == kBlue ? Content::BlueTrail : Content::RedTrail; }

constexpr int kTickMilliseconds = 70;

enum class Crash : uint8_t { None, Wall, OwnTrail, RivalTrail, HeadOn, Forfeit };

struct Bike {
  /// Every cell passed, from the start. A bike that crashes stays in its last free cell.
  std::vector<Cell> trail;
  Direction heading = Direction::Up;
  Crash crash = Crash::None;

  Cell head() const { return trail.back(); }
};

struct Round {
  Field field;
  std::array<Bike, 2> bikes;
  /// On a map, the first move may also go down.
  bool anyFirstMove = false;
  /// In a drill red stays where it is.
  bool solo = false;
  int ticks = 0;

  bool mayTurnBack() const { return anyFirstMove && ticks == 0; }
  bool over() const { return bikes[kBlue].crash != Crash::None || bikes[kRed].crash != Crash::None; }
  /// The winner, or nothing while the round is running or after a draw.
  std::optional<Side> winner() const;
  /// In a drill, the cells that blue has ridden.
  int filled() const { return static_cast<int>(bikes[kBlue].trail.size()) - 1; }
};

Round newRound(Field field, Cell blue, Cell red);
constexpr int kClassicWidth = 49;
constexpr int kClassicHeight = 32;
/// The open field.
Round classicRound();

using Moves = std::array<Direction, 2>;

/// Moves both bikes at once.
void tick(Round& round, Moves moves);

/// The moves that lead to a free cell. Straight on comes first if it is safe.
std::vector<Direction> safeMoves(const Round& round, Side side);

}  // namespace clew::cycles
