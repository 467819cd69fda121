#pragma once

#include <optional>
#include <span>

#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

/// A zigzag path through every cell: from a corner along one wall, and back and forth from row to row.
struct SnakePath {
  std::vector<int> cells;
  /// The direction of the wall that the first row lies along.
  core::Direction wall;
};

/// The chain of ever smaller tiles, along the winding that fits a board best.
struct Snake {
  enum class Phase : uint8_t {
    Growing,
    /// Each tile is half the one before it, down to 2.
    Complete,
    /// The tiles halve down to an equal pair, whose merge sets off merges all the way to the head.
    Collapsing
  };

  explicit Snake(const Board& board);
  Snake(const Board& board, const SnakePath& along);

  std::span<const int> body() const { return std::span(winding->cells).first(length); }
  /// The cell where the snake breaks. It is empty or holds a stray tile, and a large tile lies beyond it.
  std::optional<int> breach() const { return broken ? std::optional(winding->cells[length]) : std::nullopt; }

  const SnakePath* winding;
  /// The number of tiles, counted from the head, that have no larger tile after them.
  size_t length = 0;
  bool broken = false;
  Phase phase = Phase::Growing;
};

/// Whether a corner holds the largest tile, as a snake needs.
bool isCornered(const Board& board);

/// How disordered a board is, from 0 for a perfect snake to 100 (docs/games.md).
int disorderOf(const Board& board);

}  // namespace clew::twenty48
