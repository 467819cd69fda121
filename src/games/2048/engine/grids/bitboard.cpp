#include "games/2048/engine/grids/bitboard.hpp"

#include <algorithm>

namespace clew::twenty48 {
namespace {

using RowTable = std::array<uint16_t, 65536>;

uint16_t tiltRowLeft(Bits row) {
  Bits result = 0;
  int filled = 0;
  Bits waiting = 0;
  for (; row != 0; row >>= 4) {
    const Bits rank = row & 15;
    if (rank == 0) continue;
    if (rank != waiting) {
      result |= rank << (4 * filled++);
    } else if (rank < kHighestInBits) {
      result += Bits{1} << (4 * (filled - 1));
    }
    waiting = rank == waiting ? 0 : rank;
  }
  return static_cast<uint16_t>(result);
}

struct RowTables {
  RowTables() {
    for (size_t row = 0; row < left.size(); ++row) {
      left[row] = tiltRowLeft(row);
      right[static_cast<size_t>(mirrored(row))] = static_cast<uint16_t>(mirrored(left[row]));
    }
  }

  RowTable left{};
  RowTable right{};
};

inline Bits eachRow(const RowTable& table, Bits bits) {
  const auto row = [&](int shift) { return Bits{table[static_cast<uint16_t>(bits >> shift)]} << shift; };
  return row(0) | row(16) | row(32) | row(48);
}

/// Finds the highest large rank that is unused, and lowers the tiles above it by one. False if there is none.
bool closeHighestGap(Board& board) {
  for (Rank gap = largest(board); gap >= kFirstLarge; --gap) {
    if (std::find(board.ranks.begin(), board.ranks.end(), gap) != board.ranks.end()) continue;
    for (Rank& rank : board.ranks) {
      if (rank > gap) --rank;
    }
    return true;
  }
  return false;
}

}  // namespace

std::array<Bits, 4> tilts(Bits bits) {
  static const RowTables kRows;
  const Bits columns = transposed(bits);
  return {transposed(eachRow(kRows.left, columns)), eachRow(kRows.right, bits),
          transposed(eachRow(kRows.right, columns)), eachRow(kRows.left, bits)};
}

std::optional<Bits> toBits(const Board& board) {
  if (board.size != 4) return std::nullopt;
  Board lowered = board;
  while (largest(lowered) > kHighestInBits) {
    if (!closeHighestGap(lowered)) return std::nullopt;
  }
  Bits bits = 0;
  for (int cell = 0; cell < lowered.cells(); ++cell) bits |= Bits{lowered[cell]} << (4 * cell);
  return bits;
}

Board toBoard(Bits bits) {
  Board board;
  for (int cell = 0; cell < board.cells(); ++cell) board[cell] = bits >> (4 * cell) & 15;
  return board;
}

}  // namespace clew::twenty48
