#pragma once

#include "games/cycles/engine/puzzles/ride_puzzle.hpp"

namespace clew::cycles {

/// What comes of one of blue's moves in a puzzle.
struct Variation {
  /// A move is Unsure if neither it nor its refutation could be proven.
  enum class Verdict : uint8_t { Unsure, Wrong, Right, Solved };

  Direction move = Direction::Up;
  Verdict verdict = Verdict::Unsure;
  /// The ticks to show, starting with this one. After a Right move they go on to blue's next choice, and
  /// otherwise until the end is plain.
  std::vector<Moves> ticks = {};
  /// Why it is Wrong, or why the puzzle's answer was right.
  core::Message words = {};
  /// How far ahead its proof had to look.
  int depth = 0;
};

/// The effort of each proof while a puzzle is played. The setter has a part of it, so that proofs are to
/// spare.
constexpr int64_t kPuzzleEffort = 4'000'000;

/// `now` is the puzzle's round, or one that Right moves have led to. The move must be safe.
Variation variationAfter(const RidePuzzle& puzzle, const Round& now, Direction move,
                         int64_t effort = kPuzzleEffort);

/// The one that solves the puzzle soonest. Null if none is right.
const Variation* bestOf(const std::vector<Variation>& variations);

std::string packVariations(const std::vector<Variation>& variations);
std::vector<Variation> unpackVariations(std::string_view bytes);

}  // namespace clew::cycles
