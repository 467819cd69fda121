#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/direction.hpp"

namespace clew::twenty48 {

/// A tile as its power of two: 1 is the tile 2, and 11 is 2048. An empty cell is 0.
using Rank = uint8_t;

constexpr int kSmallestSize = 2;
constexpr int kLargestSize = 5;
/// This is higher than play can reach on the largest board, where the limit is 2^26.
constexpr Rank kHighestRank = 30;

constexpr int64_t valueOf(Rank rank) { return rank == 0 ? 0 : int64_t{1} << rank; }

/// Cells are numbered row by row from the top left.
struct Board {
  int size = 4;
  std::array<Rank, size_t{kLargestSize} * kLargestSize> ranks{};

  int cells() const { return size * size; }
  Rank& operator[](int cell) { return ranks[static_cast<size_t>(cell)]; }
  Rank operator[](int cell) const { return ranks[static_cast<size_t>(cell)]; }
  friend bool operator==(const Board&, const Board&) = default;
};

/// Where one tile went in a tilt. Tiles that stay are listed too.
struct Slide {
  int from = 0;
  int to = 0;
  /// The tile's rank before any merge.
  Rank rank = 0;
  /// It joined the tile that had reached `to` before it.
  bool merged = false;
};

struct Tilt {
  Board board;
  int64_t gained = 0;
  bool moved = false;
  std::vector<Slide> slides;
};

/// The cell in `lane` that is `depth` cells from the wall that the tiles fall toward.
int cellAt(int size, core::Direction direction, int lane, int depth);

/// Slides and merges, without a new tile.
Tilt tilt(const Board& board, core::Direction direction);

bool canMove(const Board& board);
std::vector<int> emptyCells(const Board& board);
Rank largest(const Board& board);

/// A board as text: tile values row by row, separated by commas, with 0 for empty. Their
/// count gives the size.
Board parseBoard(std::string_view text);
std::string formatBoard(const Board& board);

/// No game comes near this score, and adding to it cannot overflow.
constexpr int64_t kHighestScore = int64_t{1} << 48;
int64_t parseScore(std::string_view text);

}  // namespace clew::twenty48
