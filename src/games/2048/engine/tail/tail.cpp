#include "games/2048/engine/tail/tail.hpp"

#include <algorithm>

namespace clew::twenty48 {
namespace {

Board quarterTurned(const Board& board) {
  Board next = board;
  for (int cell = 0; cell < board.cells(); ++cell) next[cell % 4 * 4 + 3 - cell / 4] = board[cell];
  return next;
}

bool isLocked(const Board& board) {
  Board rows = board;
  std::fill_n(rows.ranks.begin(), kTailCells, Rank{0});
  return !tilt(rows, core::Direction::Down).moved && !tilt(rows, core::Direction::Left).moved;
}

}  // namespace

Board lockedRows(Rank target) {
  Board board;
  for (const int cell : {8, 9, 10, 11, 15, 14, 13, 12}) board[cell] = target++;
  return board;
}

Rank targetOf(const Board& board) {
  return std::min(kHighestTarget,
                  *std::min_element(&board.ranks[kTailCells], &board.ranks[size_t{2} * kTailCells]));
}

bool isBuilt(const Board& board) {
  return *std::max_element(board.ranks.data(), &board.ranks[kTailCells]) >= targetOf(board);
}

std::optional<Board> asTail(const Board& board) {
  Board view = board;
  for (int quarters = 0; board.size == 4 && quarters < 4; ++quarters, view = quarterTurned(view)) {
    const auto playable = [&](core::Direction way) {
      return way != core::Direction::Up && tilt(view, way).moved;
    };
    if (targetOf(view) >= kLowestTarget && isLocked(view) && !isBuilt(view) &&
        std::any_of(core::kDirections.begin(), core::kDirections.end(), playable))
      return view;
  }
  return std::nullopt;
}

}  // namespace clew::twenty48
