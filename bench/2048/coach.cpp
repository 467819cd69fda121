// Usage: twenty48_coach BOARDS SEED
// Judges the coach's move on boards of every strength by a deeper search, and follows its plans to see how
// often they come true.

#include <fmt/format.h>

#include "games/2048/engine/coach/plan.hpp"
#include "games/2048/engine/coach/snake.hpp"
#include "support/careless_player.hpp"

namespace {

using namespace clew;
using namespace clew::twenty48;

constexpr int64_t kJudgeNodes = 4 * kPlanNodes;

struct Tally {
  int boards = 0;
  int safe = 0;
  int best = 0;
  /// Of the plans whose chance is neither 0 nor 100.
  int plans = 0;
  int promised = 0;
  int fulfilled = 0;
};

Plan planOn(const Board& board, Search& search) {
  search.advise(board, kPlanNodes);
  return planFor(board, search);
}

bool comesTrue(const Board& board, Plan plan, uint64_t seed, Search& search) {
  State state = start(Setup::brought(board), seed);
  const Plan::Goal goal = plan.goal;
  while (!reachesGoal(board, goal, tilt(state.board, plan.move).board)) {
    advance(state, static_cast<record::Input>(plan.move));
    if (state.moves == Plan::kMoves || isOver(state)) return false;
    plan = planOn(state.board, search);
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("Usage: twenty48_coach BOARDS SEED");
  Search search(builtInNetworks());
  std::array<Tally, 3> tallies;
  uint64_t seed = std::stoull(argv[2]);
  for (const Board& board : test::boardsOfEveryStrength(4, std::stoul(argv[1]), seed)) {
    const Plan plan = planOn(board, search);
    const Advice advice = search.advise(board, kJudgeNodes);
    Tally& tally = tallies[static_cast<size_t>(plan.goal)];
    ++tally.boards;
    tally.safe += int64_t{advice.riskOf(plan.move).value()} * 2 <= int64_t{advice.least()} * 3 ? 1 : 0;
    tally.best += plan.move == advice.best ? 1 : 0;
    if (plan.percent == 0 || plan.percent == 100) continue;
    ++tally.plans;
    tally.promised += plan.percent;
    tally.fulfilled += comesTrue(board, plan, ++seed, search) ? 100 : 0;
  }
  fmt::print("{:8} {:>7} {:>12} {:>9} {:>6} {:>9} {:>10}\n", "goal", "boards", "within 1.5x", "the best",
             "plans", "promised", "fulfilled");
  for (size_t goal = 0; goal < tallies.size(); ++goal) {
    const Tally& tally = tallies[goal];
    const double plans = std::max(1, tally.plans);
    fmt::print("{:8} {:>7} {:>12} {:>9} {:>6} {:>8.1f}% {:>9.1f}%\n",
               std::array{"keep", "corner", "mend"}[goal], tally.boards, tally.safe, tally.best, tally.plans,
               tally.promised / plans, tally.fulfilled / plans);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
