#pragma once

#include "games/cycles/engine/puzzles/ride_puzzle.hpp"
#include "play/training/puzzle.hpp"

namespace clew::cycles {

/// A puzzle, with what the setter has found out about it.
struct SetPuzzle {
  play::Puzzle entry() const { return {puzzle.code(), difficulty}; }

  RidePuzzle puzzle;
  /// An estimate, from how many ever stronger players go wrong in it, and from its length.
  int difficulty = 0;
  /// How many of those players go wrong with the first move.
  int fooled = 0;
  /// How often blue has a choice on the way to the end.
  int choices = 0;
  core::Message explanation;
};

/// A puzzle in which `side` wins a duel by exactly one move, as the Prover shows.
std::optional<SetPuzzle> setWin(const Round& round, Side side);
/// The same for the longest path of a side that is alone in a small region.
std::optional<SetPuzzle> setFill(const Round& round, Side side);
/// Either of those if `played` is wrong in it. Or else one in which every move but `better` loses by force.
std::optional<SetPuzzle> setMistake(const Round& round, Side side, Direction played, Direction better);

}  // namespace clew::cycles
