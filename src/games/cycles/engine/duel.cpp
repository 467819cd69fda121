#include "games/cycles/engine/duel.hpp"

namespace clew::cycles {
namespace {

Side nearestRival(const Round& round, Side side) {
  for (const Cell cell : reachable(round.field, {round.bikes[side].head()})) {
    for (const Side rival : round.sides()) {
      if (rival != side && round.rides(rival) && stepsApart(cell, round.bikes[rival].head()) == 1)
        return rival;
    }
  }
  // The rider is alone in its region, so any bike will do.
  return side == kBlue ? kRed : kBlue;
}

}  // namespace

Duel duelOf(const Round& round, Side side) {
  if (round.bikes.size() == 2) return {round, side};
  const Side rival = nearestRival(round, side);
  Round duel{.field = round.field, .bikes = {round.bikes[side], round.bikes[rival]}, .ticks = round.ticks};
  duel.bikes[kRed].crash = Crash::None;
  for (const Side other : round.sides()) {
    if (other == side || other == rival || !round.rides(other)) continue;
    for (const Direction move : safeMoves(duel, kBlue)) {
      const Cell cell = neighbour(duel.bikes[kBlue].head(), move);
      if (stepsApart(cell, round.bikes[other].head()) == 1 && safeMoves(duel, kBlue).size() > 1)
        duel.field.set(cell, Content::Wall);
    }
  }
  return {std::move(duel), kBlue};
}

}  // namespace clew::cycles
