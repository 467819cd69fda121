#pragma once

#include <array>
#include <optional>
#include <span>

#include "games/cycles/rules/field.hpp"

namespace clew::cycles {

/// A rider's number, which is also its colour.
using Side = size_t;
constexpr Side kBlue = 0;
constexpr Side kRed = 1;
constexpr Side kGreen = 2;
constexpr Side kYellow = 3;
constexpr size_t kMostRiders = 4;
inline constexpr std::array kAllSides{kBlue, kRed, kGreen, kYellow};

constexpr std::span<const Side> sidesOf(size_t riders) { return std::span(kAllSides).first(riders); }

/// These two are for a duel.
inline constexpr std::array kSides{kBlue, kRed};
constexpr Side rivalOf(Side side) { return 1 - side; }

constexpr Content trailOf(Side side) {
  return static_cast<Content>(static_cast<Side>(Content::BlueTrail) + side);
}
constexpr Side sideOf(Content trail) {
  return static_cast<Side>(trail) - static_cast<Side>(Content::BlueTrail);
}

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
  /// Two to four.
  std::vector<Bike> bikes;
  /// On a map, the first move may also go down.
  bool anyFirstMove = false;
  /// In a drill red stays where it is.
  bool solo = false;
  int ticks = 0;

  bool mayTurnBack() const { return anyFirstMove && ticks == 0; }
  std::span<const Side> sides() const { return sidesOf(bikes.size()); }
  bool rides(Side side) const { return bikes[side].crash == Crash::None; }
  /// At most one bike still rides.
  bool over() const;
  /// The winner, or nothing while the round is running or after a draw.
  std::optional<Side> winner() const;
  /// Of the bikes that have crashed, those that rode longest.
  std::vector<Side> lastToCrash() const;
  /// In a drill, the cells that blue has ridden.
  int filled() const { return static_cast<int>(bikes[kBlue].trail.size()) - 1; }
};

/// Adds a bike at its start.
void addBike(Round& round, Cell start, Direction heading);
Round newRound(Field field, Cell blue, Cell red);
constexpr int kClassicWidth = 49;
constexpr int kClassicHeight = 32;
/// The open field.
Round classicRound();

/// By side. Those of bikes that do not ride mean nothing.
using Moves = std::array<Direction, kMostRiders>;

/// Moves every bike that still rides, all at once.
void tick(Round& round, Moves moves);

/// The moves that lead to a free cell. Straight on comes first if it is safe.
std::vector<Direction> safeMoves(const Round& round, Side side);

}  // namespace clew::cycles
