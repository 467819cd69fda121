#include "games/2048/engine/grids/row_grid.hpp"

#include "games/2048/engine/grids/bitboard.hpp"

namespace clew::twenty48 {
namespace {

/// A bit for each large rank on the board, the lowest for kFirstLarge.
uint32_t largeRanksIn(const Lines& rows) {
  uint32_t ranks = 0;
  for (Line row : rows) {
    for (; row != 0; row >>= 8) ranks |= 1U << rankAt(row, 0);
  }
  return ranks >> kFirstLarge;
}

/// Renumbers the large tiles as `squeeze` does. Those that four bits still cannot hold all look the same.
Line squeezedLine(Line line, uint32_t large) {
  for (size_t cell = 0; cell < kLargestSize; ++cell) {
    const Rank rank = rankAt(line, cell);
    if (rank <= kFirstLarge) continue;
    const int smaller = std::popcount(large & ((1U << (rank - kFirstLarge)) - 1));
    line -= static_cast<Line>(rank - std::min<int>(kFirstLarge + smaller, kHighestInBits)) << (8 * cell);
  }
  return line;
}

/// The line with four bits for each rank.
uint32_t packedLine(Line line) {
  line = (line | line >> 4) & 0x00ff00ff00ff;
  line = (line | line >> 8) & 0xffff0000ffff;
  return static_cast<uint32_t>(line | line >> 16);
}

}  // namespace

std::optional<RowGrid::Position> RowGrid::positionOf(const Board& board) const {
  if (board.size != size()) return std::nullopt;
  Position position;
  for (int cell = 0; cell < board.cells(); ++cell) {
    position.rows[static_cast<size_t>(cell / board.size)] |= Line{board[cell]} << (8 * (cell % board.size));
    position.sum += valueOf(board[cell]);
  }
  return position;
}

Board RowGrid::boardOf(const Position& position) const {
  Board board{size()};
  for (size_t cell = 0; cell < size_ * size_; ++cell)
    board.ranks[cell] = rankAt(position.rows[cell / size_], cell % size_);
  return board;
}

uint32_t RowGrid::emptyCells(const Position& position) const {
  uint32_t cells = 0;
  for (size_t y = 0; y < size_; ++y) {
    for (size_t x = 0; x < size_; ++x)
      cells |= (rankAt(position.rows[y], x) == 0 ? 1U : 0U) << (y * kLargestSize + x);
  }
  return cells;
}

RowGrid::Position RowGrid::withTile(Position position, int cell, Rank rank) {
  position.rows[static_cast<size_t>(cell / kLargestSize)] |= Line{rank} << (8 * (cell % kLargestSize));
  position.sum += valueOf(rank);
  return position;
}

uint64_t RowGrid::hashOf(const Position& position) {
  uint64_t hash = 0;
  for (const Line row : position.rows) hash = (hash ^ hash >> 29 ^ row) * 0x9e3779b97f4a7c15;
  return hash;
}

std::array<RowGrid::Position, 4> RowGrid::tiltsOf(const Position& position) const {
  const Lines columns = transposed(position.rows);
  Lines up{};
  Lines right{};
  Lines down{};
  Lines left{};
  for (size_t i = 0; i < size_; ++i) {
    up[i] = tiltedToFirst(columns[i]);
    right[i] = tiltedToLast(position.rows[i]);
    down[i] = tiltedToLast(columns[i]);
    left[i] = tiltedToFirst(position.rows[i]);
  }
  const int64_t sum = position.sum;
  return {{{transposed(up), sum}, {right, sum}, {transposed(down), sum}, {left, sum}}};
}

void RowGrid::findFeatures(const Position& position, Features& features) const {
  const uint32_t large = largeRanksIn(position.rows);
  Lines rows = position.rows;
  for (Line& row : rows) row = squeezedLine(row, large);
  rows = canonical(rows);
  const Lines columns = transposed(rows);
  features.clear();
  const size_t cells = size_ * size_;
  const auto at = [&](size_t cell) -> uint32_t {
    return cell < cells ? rankAt(rows[cell / size_], cell % size_) : 0;
  };
  for (size_t cell = 0; cell < cells; cell += 2) features.add(at(cell) | at(cell + 1) << 4);
  features.addStages(large, position.sum);
  for (size_t i = 0; i < size_; ++i) {
    for (const uint32_t line : {packedLine(rows[i]), packedLine(columns[i])}) {
      features.add(line & 0xffff);
      if (size_ > 4) features.add(line >> 4);
    }
  }
  for (size_t y = 0; y + 1 < size_; ++y) {
    for (size_t shift = 0; shift < 4 * (size_ - 1); shift += 4)
      features.add((packedLine(rows[y]) >> shift & 0xff) | (packedLine(rows[y + 1]) >> shift & 0xff) << 8);
  }
}

Lines RowGrid::transposed(const Lines& lines) {
  Lines across{};
#pragma GCC unroll 5
  for (size_t y = 0; y < kLargestSize; ++y) {
#pragma GCC unroll 5
    for (size_t x = 0; x < kLargestSize; ++x) across[x] |= Line{rankAt(lines[y], x)} << (8 * y);
  }
  return across;
}

Line RowGrid::tiltedToFirst(Line line) {
  Line result = 0;
  size_t filled = 0;
  Rank waiting = 0;
  for (; line != 0; line >>= 8) {
    const Rank rank = rankAt(line, 0);
    if (rank == 0) continue;
    result += rank == waiting ? Line{1} << (8 * (filled - 1)) : Line{rank} << (8 * filled++);
    waiting = rank == waiting ? 0 : rank;
  }
  return result;
}

Lines RowGrid::canonical(const Lines& rows) const {
  Lines greatest{};
  for (Lines view : {rows, transposed(rows)}) {
    for (int side = 0; side < 2; ++side) {
      greatest = std::max(greatest, view);
      std::reverse(view.data(), view.data() + size_);
      greatest = std::max(greatest, view);
      for (Line& line : view) line = reversed(line);
    }
  }
  return greatest;
}

}  // namespace clew::twenty48
