#include "games/cycles/engine/territory.hpp"

#include <utility>

namespace clew::cycles {
namespace {

constexpr int kUnreached = INT32_MAX;

size_t indexOf(const Field& field, Cell cell) {
  return static_cast<size_t>(cell.y) * static_cast<size_t>(field.width()) + static_cast<size_t>(cell.x);
}

/// The steps from a bike to each free cell, row by row.
std::vector<int> stepsFrom(const Field& field, Cell head) {
  std::vector<int> steps(indexOf(field, {0, field.height()}), kUnreached);
  std::vector<std::pair<Cell, int>> queue{{head, 0}};
  for (size_t i = 0; i < queue.size(); ++i) {
    const auto [cell, taken] = queue[i];
    for (const Direction way : core::kDirections) {
      const Cell next = neighbour(cell, way);
      if (!field.isFree(next) || steps[indexOf(field, next)] != kUnreached) continue;
      steps[indexOf(field, next)] = taken + 1;
      queue.emplace_back(next, taken + 1);
    }
  }
  return steps;
}

}  // namespace

// This does not use the search's bitboards, so that the page can draw territory without downloading them.
Territory::Territory(const Round& round) : owners_(round.field.width(), round.field.height()) {
  std::vector<int> fewest(indexOf(owners_, {0, owners_.height()}), kUnreached);
  for (const Side side : round.sides()) {
    // A duel's territory is also counted once it has ended.
    if (round.bikes.size() == 2 || round.rides(side))
      claim(side, stepsFrom(round.field, round.bikes[side].head()), fewest);
  }
}

void Territory::claim(Side side, const std::vector<int>& steps, std::vector<int>& fewest) {
  for (Cell cell; cell.y < owners_.height(); ++cell.y) {
    for (cell.x = 0; cell.x < owners_.width(); ++cell.x) {
      const size_t i = indexOf(owners_, cell);
      if (steps[i] == kUnreached) continue;
      cut_ &= fewest[i] == kUnreached;
      if (steps[i] > fewest[i]) continue;
      if (const std::optional<Side> before = owner(cell)) --counts_[*before];
      const bool nearest = steps[i] < std::exchange(fewest[i], steps[i]);
      owners_.set(cell, nearest ? trailOf(side) : Content::Free);
      counts_[side] += nearest ? 1 : 0;
    }
  }
}

std::optional<Side> Territory::owner(Cell cell) const {
  const Content content = owners_.at(cell);
  return content < Content::BlueTrail ? std::nullopt : std::optional(sideOf(content));
}

}  // namespace clew::cycles
