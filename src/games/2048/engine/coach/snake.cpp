#include "games/2048/engine/coach/snake.hpp"

#include <algorithm>

namespace clew::twenty48 {
namespace {

using core::Direction;

/// A tile adds at most this many doublings to the disorder, and each empty cell offsets as many.
constexpr int kMostBuried = 3;
/// Smaller tiles come and go too quickly for their order to matter.
constexpr Rank kLeastThatMatters = 4;
constexpr size_t kShortestCollapse = 4;

SnakePath windingOf(int size, Direction wall, bool mirrored) {
  SnakePath winding{{}, wall};
  for (int row = 0; row < size; ++row) {
    for (int i = 0; i < size; ++i) {
      const int along = (row % 2 == 1) != mirrored ? size - 1 - i : i;
      winding.cells.push_back(cellAt(size, wall, along, row));
    }
  }
  return winding;
}

/// The bottom wall comes first, since the first winding wins a tie and most people keep their snake there.
std::span<const SnakePath> windingsOf(int size) {
  constexpr size_t kEach = 8;
  static const std::vector<SnakePath> kAll = [] {
    std::vector<SnakePath> all;
    for (int side = kSmallestSize; side <= kLargestSize; ++side) {
      for (const Direction wall : {Direction::Down, Direction::Up, Direction::Left, Direction::Right}) {
        for (const bool mirrored : {false, true}) all.push_back(windingOf(side, wall, mirrored));
      }
    }
    return all;
  }();
  return std::span(kAll).subspan(static_cast<size_t>(size - kSmallestSize) * kEach, kEach);
}

/// The winding that has the large tiles nearest its start. A tile weighs four times as much
/// as one of half its value.
const SnakePath& bestFit(const Board& board) {
  const int top = largest(board);
  const std::span<const SnakePath> windings = windingsOf(board.size);
  const SnakePath* best = windings.data();
  int64_t least = INT64_MAX;
  for (const SnakePath& winding : windings) {
    int64_t moment = 0;
    int64_t distance = 0;
    for (const int cell : winding.cells) {
      moment += board[cell] == 0 ? 0 : distance << std::max(0, 2 * (board[cell] - top + 20));
      ++distance;
    }
    if (moment >= least) continue;
    least = moment;
    best = &winding;
  }
  return *best;
}

Snake::Phase phaseOf(const Board& board, std::span<const int> body) {
  size_t halving = 1;
  while (halving < body.size() && board[body[halving]] + 1 == board[body[halving - 1]]) ++halving;
  if (halving > body.size()) return Snake::Phase::Growing;
  const Rank tail = board[body[halving - 1]];
  const bool paired = halving < body.size() && board[body[halving]] == tail;
  // Small tiles pair off all the time, so a short chain counts only when its head is large.
  if (halving < kShortestCollapse && board[body[0]] <= kShortestCollapse) return Snake::Phase::Growing;
  if (paired) return Snake::Phase::Collapsing;
  return tail == 1 ? Snake::Phase::Complete : Snake::Phase::Growing;
}

}  // namespace

Snake::Snake(const Board& board) : Snake(board, bestFit(board)) {}

Snake::Snake(const Board& board, const SnakePath& along) : winding(&along), length(along.cells.size()) {
  Rank beyond = 0;  // the largest tile after the current cell
  Rank cutOff = 0;
  for (size_t i = along.cells.size(); i-- > 0;) {
    const Rank rank = board[along.cells[i]];
    if (rank == 0 || rank < beyond) {
      length = i;
      cutOff = beyond;
    }
    beyond = std::max(beyond, rank);
  }
  // A tile that is only one doubling too small is normal, and breaks the snake only near the head.
  const bool deep =
      length < along.cells.size() && (cutOff >= board[along.cells[length]] + 2 || cutOff + 2 >= beyond);
  broken = deep && cutOff >= kLeastThatMatters && 2 * cutOff > beyond;
  phase = phaseOf(board, body());
}

bool isCornered(const Board& board) {
  const int last = board.cells() - 1;
  return std::max({board[0], board[board.size - 1], board[last + 1 - board.size], board[last]}) ==
         largest(board);
}

int disorderOf(const Board& board) {
  const std::vector<int>& cells = bestFit(board).cells;
  int buried = 0;
  int room = 0;
  int beyond = 0;
  for (size_t i = cells.size(); i-- > 0;) {
    const int rank = board[cells[i]];
    (rank == 0 ? room : buried) += rank == 0 ? kMostBuried : std::clamp(beyond - rank, 0, kMostBuried);
    beyond = std::max(beyond, rank);
  }
  if (room > 0 || canMove(board)) room += kMostBuried;
  return buried == 0 ? 0 : 100 * buried / (buried + room);
}

}  // namespace clew::twenty48
