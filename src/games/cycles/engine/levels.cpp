#include "games/cycles/engine/levels.hpp"

#include <algorithm>

#include "games/cycles/engine/duel.hpp"

namespace clew::cycles {
namespace {

constexpr int kLongestRun = 12;
constexpr size_t kLargestRegion = 600;

/// What a level looks at.
struct View {
  const Field& field;
  Cell head;
  Direction heading;
  Cell rival;
  std::vector<Direction> safe;
};

Direction anyOf(const std::vector<Direction>& moves, core::Random& random) {
  return moves[static_cast<size_t>(random.below(static_cast<int>(moves.size())))];
}

/// The safe moves whose value is within `margin` of the best.
template <class Value>
std::vector<Direction> nearBest(const View& view, int margin, Value value) {
  std::vector<int> values(view.safe.size());
  std::transform(view.safe.begin(), view.safe.end(), values.begin(), value);
  const int best = *std::max_element(values.begin(), values.end());
  std::vector<Direction> moves;
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i] >= best - margin) moves.push_back(view.safe[i]);
  }
  return moves;
}

/// The safe move with the highest value. A tie goes to straight on, or else is broken at random.
template <class Value>
Direction best(const View& view, core::Random& random, Value value) {
  const std::vector<Direction> moves = nearBest(view, 0, value);
  return moves.front() == view.heading ? view.heading : anyOf(moves, random);
}

int freeNeighbours(const Field& field, Cell cell) {
  return static_cast<int>(std::count_if(core::kDirections.begin(), core::kDirections.end(),
                                        [&](Direction way) { return field.isFree(neighbour(cell, way)); }));
}

int freeRun(const Field& field, Cell cell, Direction direction) {
  int run = 0;
  while (run < kLongestRun && field.isFree(cell = neighbour(cell, direction))) ++run;
  return run;
}

int regionSize(const Field& field, Cell first) {
  return static_cast<int>(std::min(reachable(field, {first}, kLargestRegion).size(), kLargestRegion));
}

Direction easy(const View& view, core::Random& random) {
  if (view.safe.front() == view.heading) {
    const int roll = random.below(100);
    if (roll < 85 || view.safe.size() == 1) return view.heading;
    if (roll < 90) return anyOf({view.safe.begin() + 1, view.safe.end()}, random);
  }
  return best(view, random,
              [&](Direction move) { return freeNeighbours(view.field, neighbour(view.head, move)); });
}

Direction hard(const View& view, core::Random& random) {
  const auto run = [&](Direction move) { return freeRun(view.field, view.head, move); };
  if (random.below(10) == 0) return anyOf(nearBest(view, 2, run), random);
  return best(view, random, run);
}

Direction expert(const View& view, core::Random& random) {
  return best(view, random, [&](Direction move) {
    const Cell cell = neighbour(view.head, move);
    const bool besideRival = stepsApart(cell, view.rival) == 1;
    const int walls = 4 - freeNeighbours(view.field, cell);
    // Each term outweighs everything after it.
    return regionSize(view.field, cell) * 10 + (besideRival ? 0 : 5) + walls;
  });
}

}  // namespace

std::string_view name(Level level) {
  return std::array{"easy", "hard", "expert", "champion"}[static_cast<size_t>(level)];
}

std::optional<Level> findLevel(std::string_view text) {
  for (const Level level : kLevels) {
    if (name(level) == text) return level;
  }
  return std::nullopt;
}

Direction chooseMove(Level level, const Round& round, Side side, core::Random& random) {
  if (round.bikes.size() > 2) return chooseMove(level, duelOf(round, side).round, kBlue, random);
  const Bike& bike = round.bikes[side];
  const View view{round.field, bike.head(), bike.heading, round.bikes[rivalOf(side)].head(),
                  safeMoves(round, side)};
  if (view.safe.empty()) return bike.heading;
  return std::array{easy, hard, expert, expert}[static_cast<size_t>(level)](view, random);
}

}  // namespace clew::cycles
