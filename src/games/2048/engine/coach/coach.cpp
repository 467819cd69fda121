#include "games/2048/engine/coach/coach.hpp"

#include <algorithm>

#include "games/2048/rules/rules.hpp"

namespace clew::twenty48 {
namespace {

using core::Direction;

/// Lanes run from the wall to the side opposite. A board is trapped when its rows along that wall are full up
/// to some depth and empty beyond it, and no neighbours are equal.
bool isTrapped(const Board& board, Direction wall) {
  const auto at = [&](int lane, int depth) { return board[cellAt(board.size, wall, lane, depth)]; };
  for (int depth = 0; depth < board.size; ++depth) {
    const bool full = at(0, depth) != 0;
    if (full && (depth == board.size - 1 || (depth > 0 && at(0, depth - 1) == 0))) return false;
    for (int lane = 0; lane < board.size; ++lane) {
      const Rank rank = at(lane, depth);
      if ((rank != 0) != full) return false;
      if (full && ((lane > 0 && rank == at(lane - 1, depth)) || (depth > 0 && rank == at(lane, depth - 1))))
        return false;
    }
  }
  return true;
}

size_t tilesInFirstRow(const Board& board, const SnakePath& winding) {
  return static_cast<size_t>(std::count_if(winding.cells.begin(), winding.cells.begin() + board.size,
                                           [&](int cell) { return board[cell] != 0; }));
}

size_t countMoves(const Board& board) {
  return static_cast<size_t>(std::count_if(core::kDirections.begin(), core::kDirections.end(),
                                           [&](Direction way) { return tilt(board, way).moved; }));
}

bool dodgesTrap(const Board& board, Direction move, Direction wall) {
  const auto risks = [&](Direction way) { return trapChance(board, way, wall).cases > 0; };
  return !risks(move) && std::any_of(core::kDirections.begin(), core::kDirections.end(), risks);
}

}  // namespace

int Chance::percent() const {
  return std::clamp((200 * cases + of) / (2 * of), cases > 0 ? 1 : 0, cases < of ? 99 : 100);
}

Chance trapChance(const Board& board, Direction move, Direction wall) {
  const Tilt result = tilt(board, move);
  if (!result.moved) return {};
  Chance chance{0, 0};
  for (const int cell : emptyCells(result.board)) {
    for (const Rank rank : {Rank{1}, Rank{2}}) {
      Board next = result.board;
      next[cell] = rank;
      const int weight = rank == 1 ? kFourOneIn - 1 : 1;
      chance.of += weight;
      chance.cases += isTrapped(next, wall) ? weight : 0;
    }
  }
  return chance;
}

core::Message reasonFor(const Board& board, Direction move) {
  if (countMoves(board) == 1) return N_("it is the only move");
  const Snake before(board);
  const SnakePath& winding = *before.winding;
  const Tilt result = tilt(board, move);
  const Snake after(result.board, winding);
  const bool cornered = result.board[winding.cells.front()] == largest(result.board);
  const auto grew = [&](int cell) { return result.board[cell] > board[cell]; };
  if (before.phase == Snake::Phase::Collapsing && cornered &&
      std::any_of(before.body().begin(), before.body().end(), grew))
    return grew(winding.cells.front()) ? N_("it doubles the head") : N_("it sets off the collapse");
  if (before.broken && !after.broken) return N_("it mends the snake");
  if (dodgesTrap(board, move, winding.wall)) return N_("it avoids the empty-row trap");
  if (cornered && before.length == 0) return N_("it takes the corner");
  if (cornered && tilesInFirstRow(result.board, winding) > tilesInFirstRow(board, winding))
    return N_("it fills the row");
  if (cornered && result.gained >= 16) return N_("it feeds the snake");
  if (result.gained > 0 && emptyCells(board).size() < 3) return N_("it makes room");
  if (cornered) return N_("it keeps the corner");
  return result.gained > 0 ? N_("it makes room") : N_("it leaves the least risk");
}

}  // namespace clew::twenty48
