#include "games/cycles/engine/territory.hpp"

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
  const std::vector<int> blue = stepsFrom(round.field, round.bikes[kBlue].head());
  const std::vector<int> red = stepsFrom(round.field, round.bikes[kRed].head());
  for (int y = 0; y < owners_.height(); ++y) {
    for (int x = 0; x < owners_.width(); ++x) {
      const size_t i = indexOf(owners_, {x, y});
      if (std::max(blue[i], red[i]) != kUnreached) cut_ = false;
      if (blue[i] == red[i]) continue;
      const Side nearer = blue[i] < red[i] ? kBlue : kRed;
      owners_.set({x, y}, trailOf(nearer));
      ++counts_[nearer];
    }
  }
}

std::optional<Side> Territory::owner(Cell cell) const {
  for (const Side side : kSides) {
    if (owners_.at(cell) == trailOf(side)) return side;
  }
  return std::nullopt;
}

}  // namespace clew::cycles
