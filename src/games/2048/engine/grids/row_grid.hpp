#pragma once

#include <optional>

#include "games/2048/engine/grids/features.hpp"

namespace clew::twenty48 {

/// A row or column as one rank in each byte, with the first cell lowest.
using Line = uint64_t;
/// Those past the board's size are 0.
using Lines = std::array<Line, kLargestSize>;

constexpr Rank rankAt(Line line, size_t cell) { return static_cast<Rank>(line >> (8 * cell)); }

/// Does what BitGrid does, more slowly, on a board of any size and with any tiles.
class RowGrid {
 public:
  struct Position {
    Lines rows{};
    int64_t sum = 0;

    friend bool operator==(const Position& a, const Position& b) { return a.rows == b.rows; }
  };

  explicit RowGrid(int size) : size_(static_cast<size_t>(size)) {}

  int size() const { return static_cast<int>(size_); }

  /// Nothing for a board of another size.
  std::optional<Position> positionOf(const Board& board) const;
  Board boardOf(const Position& position) const;

  uint32_t emptyCells(const Position& position) const;
  static Position withTile(Position position, int cell, Rank rank);
  static uint64_t hashOf(const Position& position);
  std::array<Position, 4> tiltsOf(const Position& position) const;
  void findFeatures(const Position& position, Features& features) const;

 protected:
  static Lines transposed(const Lines& lines);
  static Line tiltedToFirst(Line line);
  Line tiltedToLast(Line line) const { return reversed(tiltedToFirst(reversed(line))); }

 private:
  Line reversed(Line line) const { return __builtin_bswap64(line) >> (64 - 8 * size_); }
  Lines canonical(const Lines& rows) const;

  size_t size_;
};

}  // namespace clew::twenty48
