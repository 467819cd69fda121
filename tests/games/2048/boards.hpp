#pragma once

#include <array>

#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

/// What a property test draws at random to make a board of.
using Cells = std::array<uint8_t, 25>;

/// Its tiles are of few kinds, from `lowest` up, so that many merge.
inline Board boardOf(const Cells& cells, int size, int lowest = 1, int kinds = 4) {
  Board board{size};
  for (int cell = 0; cell < board.cells(); ++cell) {
    const int kind = cells[static_cast<size_t>(cell)] % (kinds + 1);
    board[cell] = static_cast<Rank>(kind == 0 ? 0 : lowest + kind - 1);
  }
  return board;
}

/// A quarter turn clockwise.
inline Board turned(const Board& board) {
  Board next = board;
  for (int cell = 0; cell < board.cells(); ++cell)
    next[cell % board.size * board.size + board.size - 1 - cell / board.size] = board[cell];
  return next;
}

}  // namespace clew::twenty48
