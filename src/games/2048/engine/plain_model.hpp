#pragma once

#include "games/2048/engine/expectimax.hpp"

namespace clew::twenty48 {

/// The Expectimax model that needs no network, for boards of any size and with any tiles. Its risk measures
/// clutter, which orders moves but is not a probability.
class PlainModel {
 public:
  /// A row or column as one rank in each byte, with the first cell lowest.
  using Line = uint64_t;
  /// The rows. Those past the board's size are 0.
  using Position = std::array<Line, kLargestSize>;

  explicit PlainModel(int size) : size_(static_cast<size_t>(size)) {}

  static Position positionOf(const Board& board);

  uint32_t emptyCells(const Position& rows) const;
  static Position withTile(Position rows, int cell, Rank rank);
  static uint64_t hashOf(const Position& rows);
  static int reduction(Risk risk, Risk best);
  size_t findOptions(const Position& rows, Options<Position>& options);

 private:
  struct LineFacts {
    Line line = 0;
    Line towardFirst = 0;
    Line towardLast = 0;
    int64_t clutter = 0;
  };

  static constexpr int kTableBits = 13;

  const LineFacts& factsOf(Line line);
  static Position transposed(const Position& lines);

  size_t size_;
  /// A hashed cache of recent lines. A search meets few lines, but there are too many to tabulate them all.
  std::vector<LineFacts> known_ = std::vector<LineFacts>(size_t{1} << kTableBits);
};

}  // namespace clew::twenty48
