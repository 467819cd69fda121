#pragma once

#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// A round as a player who knows only duels sees it.
struct Duel {
  Round round;
  Side side = kBlue;
};

/// Among three or four riders, the rival is the nearest one. The others are walls, and so are the cells where
/// the rider might meet one of them in the next tick, unless that leaves it no move.
Duel duelOf(const Round& round, Side side);

}  // namespace clew::cycles
