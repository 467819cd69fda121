#pragma once

#include "ui/draw/particles.hpp"

/// Helpers that place decoration.
namespace clew::dive {

/// Calls `draw` for each square of an endless grid that touches the view, with a random point in the square
/// and a generator seeded by the square.
template <class Draw>
void forSquares(ui::Rect view, float side, Draw draw) {
  const auto index = [side](float coordinate) { return static_cast<int>(std::floor(coordinate / side)); };
  for (int row = index(view.y); row <= index(view.bottom()); ++row) {
    for (int column = index(view.x); column <= index(view.right()); ++column) {
      core::Random random(static_cast<uint64_t>(int64_t{row} * 100'003 + column), core::Stream::Decoration);
      const float x = ui::real(column) + ui::between(random, 0, 1);
      draw(ui::Vec{x, ui::real(row) + ui::between(random, 0, 1)} * side, random);
    }
  }
}

/// Points `gap` apart along a path, the first of them `first` from its start.
inline std::vector<ui::Vec> spaced(std::span<const ui::Vec> path, float first, float gap) {
  std::vector<ui::Vec> points;
  float next = first;
  for (size_t i = 1; i < path.size(); ++i) {
    const float link = length(path[i] - path[i - 1]);
    for (; next < link; next += gap) points.push_back(ui::mix(path[i - 1], path[i], next / link));
    next -= link;
  }
  return points;
}

}  // namespace clew::dive
