#include "games/2048/engine/coach/plan.hpp"

#include "games/2048/engine/coach/coach.hpp"
#include "games/2048/rules/rules.hpp"

namespace clew::twenty48 {
namespace {

using core::Direction;

/// A safe move has at most this many hundredths of the best move's risk.
constexpr int64_t kSafeRisk = 130;
constexpr int64_t kCertain = 1 << 20;
/// A longer shot is not worth giving up the corner or a merge for.
constexpr int64_t kLeastChanceToTry = kCertain / 3;

/// Safest first. Without the network nothing tells how much worse a move is, so only the best is safe.
std::vector<Direction> safeMoves(const Advice& advice) {
  std::vector<Direction> moves;
  for (const Direction move : core::kDirections) {
    const std::optional<Risk> risk = advice.riskOf(move);
    if (move == advice.best || (advice.trained && risk && *risk * int64_t{100} <= advice.least() * kSafeRisk))
      moves.push_back(move);
  }
  std::stable_sort(moves.begin(), moves.end(),
                   [&](Direction a, Direction b) { return advice.riskOf(a) < advice.riskOf(b); });
  return moves;
}

/// How well a board serves this snake. A tile counts half as much for each cell that it lies from the head.
int64_t snakeWorth(const Board& board, const Snake& snake) {
  int64_t worth = 0;
  for (const int cell : snake.winding->cells) worth = 2 * worth + valueOf(board[cell]);
  return worth;
}

/// Those that keep the snake whole or in its corner come first, and then those that feed it most.
void sortForSnake(std::vector<Direction>& moves, const Board& board) {
  const Snake snake(board);
  const auto merit = [&](Direction move) {
    const Board next = tilt(board, move).board;
    return std::tuple(isCornered(next), reachesGoal(board, Plan::Goal::Keep, next), snakeWorth(next, snake));
  };
  std::stable_sort(moves.begin(), moves.end(), [&](Direction a, Direction b) { return merit(a) > merit(b); });
}

class Planner {
 public:
  Planner(const Board& board, Search& search) : first_(board), goal_(goalOn(board)), search_(search) {}

  /// The chance, out of kCertain, of reaching the goal in this many moves, of which this is the first.
  int64_t chanceOf(const Board& board, Direction move, int moves) {
    const Board tilted = tilt(board, move).board;
    if (reachesGoal(first_, goal_, tilted)) return kCertain;
    if (moves == 1) return 0;
    int64_t total = 0;
    const std::vector<int> cells = emptyCells(tilted);
    for (const int cell : cells) {
      for (const Rank rank : {Rank{1}, Rank{2}}) {
        Board next = tilted;
        next[cell] = rank;
        total += bestChance(next, moves - 1) * (rank == 1 ? kFourOneIn - 1 : 1);
      }
    }
    return total / (kFourOneIn * static_cast<int64_t>(cells.size()));
  }

 private:
  int64_t bestChance(const Board& board, int moves) {
    int64_t best = 0;
    for (const Direction move : safeMoves(search_.advise(board, 0))) {
      if (best < kCertain) best = std::max(best, chanceOf(board, move, moves));
    }
    return best;
  }

  Board first_;
  Plan::Goal goal_;
  Search& search_;
};

}  // namespace

Plan::Goal goalOn(const Board& board) {
  if (!isCornered(board)) return Plan::Goal::Corner;
  return Snake(board).broken ? Plan::Goal::Mend : Plan::Goal::Keep;
}

bool reachesGoal(const Board& first, Plan::Goal goal, const Board& later) {
  if (goal == Plan::Goal::Corner) return isCornered(later);
  const Snake before(first);
  const Snake snake(later, *before.winding);
  return snake.length > 0 && (!snake.broken || (goal == Plan::Goal::Mend && snake.length > before.length));
}

Plan planFor(const Board& board, Search& search) {
  std::vector<Direction> moves = safeMoves(search.advice());
  sortForSnake(moves, board);
  Plan plan{moves.front(), goalOn(board)};
  if (plan.goal == Plan::Goal::Keep) return plan;
  Planner planner(board, search);
  // A shorter way wins unless a longer one is likelier, so that following the plan always gets on with it.
  int64_t best = 0;
  for (int length = 1; length <= Plan::kMoves; ++length) {
    for (const Direction move : moves) {
      const int64_t chance = best < kCertain ? planner.chanceOf(board, move, length) : 0;
      if (chance <= best || (move != moves.front() && chance < kLeastChanceToTry)) continue;
      best = chance;
      plan.move = move;
    }
  }
  plan.percent = Chance{static_cast<int>(best), kCertain}.percent();
  return plan;
}

}  // namespace clew::twenty48
