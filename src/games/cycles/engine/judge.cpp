#include "games/cycles/engine/judge.hpp"

#include <algorithm>
#include <cmath>

namespace clew::cycles {
namespace {

constexpr int64_t kRidingNodes = 150;
/// Few positions of the built-in arenas take more effort than this.
constexpr int64_t kUsualNodeEffort = 8000;
/// What it takes to lay out a field for a search.
constexpr int64_t kEffortOfCell = 6;

}  // namespace

int64_t Judge::affordable(int64_t nodes) const {
  return std::clamp<int64_t>(nodes * kUsualNodeEffort / nodeEffort_, 1, nodes);
}

Judge::Outlook Judge::outlook(const Round& round, int64_t nodes) {
  if (round.over() && !round.solo) return {!round.winner() ? kSure / 2 : round.winner() == kBlue ? kSure : 0};
  const std::vector heads{round.bikes[kBlue].head(), round.bikes[kRed].head()};
  const Board board(round.field, heads, fastestSet());
  Evaluator evaluator(board);
  effort_ += kEffortOfCell * static_cast<int64_t>(board.spots());
  const std::array spots{board.spotOf(heads[kBlue]), board.spotOf(heads[kRed])};
  if (round.solo) {
    evaluator.reach(spots[kBlue]);
    const int filled = round.filled();
    return {0, filled + (round.over() ? 0 : evaluator.boundOfReach(spots[kBlue])), true};
  }

  const Features features = evaluator.measure(spots);
  effort_ += nodeEffort_ = evaluator.effort();
  Value value = evaluator.valueOf(features, kNetwork);
  if (board.exits(spots[kBlue]) == 0 || board.exits(spots[kRed]) == 0) {
    value = std::clamp(features.margin, -1, 1) * kSurest;
  } else if (!features.cut && nodes > 0) {
    // A search expects the worst of its rival's reply, so the truth lies between the two sides' views.
    std::array<Value, 2> views{value, -value};
    for (const Side side : kSides) {
      core::Random random;
      Decision decision(round, side, memory_, {.contempt = 0, .swindles = false}, 0, random);
      Budget budget(affordable(nodes));
      decision.deepen(budget);
      effort_ += budget.nodes() * nodeEffort_;
      if (decision.depth() > 0) views[side] = std::clamp(decision.value(), -8 * kValueUnit, 8 * kValueUnit);
    }
    value = (views[kBlue] - views[kRed]) / 2;
  }
  return {static_cast<int>(std::lround(chanceOf(value) * kSure)), features.margin, features.cut};
}

void Judge::rideOn(Round& round, int ticks) {
  for (; ticks > 0 && !round.over(); --ticks) {
    Moves moves{};
    const int64_t nodes = affordable(kRidingNodes);
    for (const Side side : kSides) moves[side] = riders_[side].choose(round, side, {}, Budget(nodes));
    effort_ += 2 * nodes * nodeEffort_;
    Round next = round;
    tick(next, moves);
    if (next.over()) return;
    round = std::move(next);
  }
}

}  // namespace clew::cycles
