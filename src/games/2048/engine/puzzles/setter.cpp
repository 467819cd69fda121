#include "games/2048/engine/puzzles/setter.hpp"

#include "games/2048/engine/coach/coach.hpp"
#include "games/2048/engine/coach/plan.hpp"
#include "games/2048/engine/search/calibration.hpp"

namespace clew::twenty48 {
namespace {

using Theme = BoardPuzzle::Theme;

constexpr size_t kStepsShown = 5;
constexpr int64_t kNodesForStep = 400;

/// The ladder of engines, in nodes.
constexpr std::array kPlainRungs{0, 60, 400, 3000, 20'000};
constexpr std::array kTrainedRungs{0, 100};
constexpr int kEasiest = 400;
constexpr int kPointsForRung = 200;

/// Whether the variation has a run of merges, each of which doubles the last, that builds a large tile.
bool collapses(Board board, const BoardPuzzle::Variation& variation) {
  constexpr int kShortestRun = 3;
  constexpr Rank kLeastBuilt = 7;
  int run = 0;
  uint32_t built = 0;  // a bit for each rank that the last move made
  for (const BoardPuzzle::Step& step : variation.steps) {
    const Tilt result = tilt(board, step.move);
    uint32_t made = 0;
    for (const Slide& slide : result.slides) made |= slide.merged ? 2U << slide.rank : 0;
    const uint32_t doubled = made & built << 1;
    run = doubled != 0 ? run + 1 : 1;
    if (run >= kShortestRun && doubled >> kLeastBuilt != 0) return true;
    built = made;
    board = result.board;
    board[step.cell] = step.rank;
  }
  return false;
}

Theme themeOf(const BoardPuzzle& puzzle, const BoardPuzzle::Variation& wrong) {
  const Board& board = puzzle.board;
  const BoardPuzzle::Variation& right = puzzle.variations.front();
  const Board good = puzzle.endOf(right);
  const Board bad = puzzle.endOf(wrong);
  const auto traps = [&](const BoardPuzzle::Variation& variation) {
    return trapChance(board, variation.steps.front().move, Snake(board).winding->wall).cases > 0;
  };
  const Plan::Goal goal = goalOn(board);
  if (!isCornered(good)) return Theme::Room;
  if (isCornered(board) && traps(wrong) && !traps(right)) return Theme::Trap;
  if (isCornered(board) && !isCornered(bad)) return Theme::Corner;
  if (goal != Plan::Goal::Keep && reachesGoal(board, goal, good) && !reachesGoal(board, goal, bad))
    return Theme::Mend;
  return collapses(board, right) && !collapses(board, wrong) ? Theme::Collapse : Theme::Room;
}

}  // namespace

std::optional<BoardPuzzle> Setter::set(const Board& board, const Advice& advice, core::Direction tempting) {
  BoardPuzzle puzzle{board, Theme::Room, {}};
  for (const core::Direction move : core::kDirections) {
    if (const std::optional<Risk> risk = advice.riskOf(move))
      puzzle.variations.push_back({1000 - perMille(chanceToLose(*risk, board.size)), {{move}}});
  }
  std::stable_sort(puzzle.variations.begin(), puzzle.variations.end(),
                   [](const auto& a, const auto& b) { return a.chance > b.chance; });
  if (puzzle.isRight(*puzzle.after(tempting))) return std::nullopt;
  for (BoardPuzzle::Variation& variation : puzzle.variations)
    variation.steps = playOut(board, variation.steps.front().move, puzzle.isRight(variation));
  puzzle.theme = themeOf(puzzle, *puzzle.after(tempting));
  return puzzle;
}

std::vector<BoardPuzzle::Step> Setter::playOut(Board board, core::Direction move, bool right) {
  std::vector<BoardPuzzle::Step> steps;
  for (std::optional next = move; next && steps.size() < kStepsShown;) {
    board = tilt(board, *next).board;
    std::vector<std::tuple<Risk, int, std::optional<core::Direction>>> outcomes;
    for (const int cell : emptyCells(board)) {
      Board spawned = board;
      spawned[cell] = 1;
      const Advice& advice = trained_.advise(spawned, kNodesForStep);
      outcomes.emplace_back(advice.least(), cell, advice.best);
    }
    std::sort(outcomes.begin(), outcomes.end());
    const auto& [risk, cell, reply] = right ? outcomes[(outcomes.size() - 1) / 2] : outcomes.back();
    steps.push_back({*next, cell, 1});
    board[cell] = 1;
    next = reply;
  }
  return steps;
}

int Setter::difficultyOf(const BoardPuzzle& puzzle) {
  const auto fails = [&](Search& search, int nodes) {
    return puzzle.isRight(*puzzle.after(*search.advise(puzzle.board, nodes).best)) ? 0 : 1;
  };
  int failures = 0;
  for (const int nodes : kPlainRungs) failures += fails(plain_, nodes);
  for (const int nodes : kTrainedRungs) failures += fails(trained_, nodes);
  // With more moves to choose from, a guess is less often right.
  return kEasiest + kPointsForRung * failures + 50 * static_cast<int>(puzzle.variations.size() - 2);
}

}  // namespace clew::twenty48
