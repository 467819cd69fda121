#include "games/cycles/rules/starts.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace clew::cycles {
namespace {

/// A start has this many free cells ahead.
constexpr int kClearAhead = 9;

/// The first two lie opposite each other.
std::array<Cell, kMostRiders> mirrorsOf(const Field& field, Cell cell) {
  const Cell far{field.width() - 1 - cell.x, field.height() - 1 - cell.y};
  return {{{cell.x, far.y}, {far.x, cell.y}, cell, far}};
}

bool isClear(const Field& field, Cell start) {
  for (int ahead = 0; ahead <= kClearAhead; ++ahead) {
    for (const Cell cell : mirrorsOf(field, {start.x + ahead, start.y})) {
      if (!field.isFree(cell)) return false;
    }
  }
  return true;
}

/// The start in the top left quarter.
Cell firstStart(const Field& field) {
  const Cell ideal{field.width() / 12, field.height() / 4};
  std::optional<Cell> best;
  for (Cell cell; cell.y < field.height() / 2; ++cell.y) {
    for (cell.x = 0; cell.x + kClearAhead < field.width() / 2; ++cell.x) {
      if ((!best || stepsApart(cell, ideal) < stepsApart(*best, ideal)) && isClear(field, cell)) best = cell;
    }
  }
  if (!best) throw core::Error(N_("the map has no room for more than two riders"));
  return *best;
}

}  // namespace

Round withRiders(const Round& duel, size_t riders) {
  Round round{duel.field, {}};
  for (const Bike& bike : duel.bikes) round.field.set(bike.head(), Content::Free);
  const std::array<Cell, kMostRiders> starts = mirrorsOf(round.field, firstStart(round.field));
  for (const Side side : sidesOf(riders))
    addBike(round, starts[side],
            starts[side].x < round.field.width() / 2 ? Direction::Right : Direction::Left);
  return round;
}

Round withStartsPassedOn(Round opening) {
  std::rotate(opening.bikes.begin(), opening.bikes.begin() + 1, opening.bikes.end());
  for (const Side side : opening.sides()) opening.field.set(opening.bikes[side].head(), trailOf(side));
  return opening;
}

}  // namespace clew::cycles
