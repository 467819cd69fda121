// The shortest line that runs one way past some pegs, each on its given side.
#pragma once

#include <vector>

#include "terrain/terrain.hpp"

namespace clew::rope::detail {

struct Peg {
  Bend bend;
  /// How far along the line's way it is.
  int64_t station = 0;
  /// At the same station, a peg whose rock reaches back (-1) comes before one whose rock reaches on (+1).
  int lean = 0;
  /// +1 if it must be on the line's left or on the line, and -1 for the right.
  int side = 0;
  // Only for a peg that is a rock's corner: that corner, which of its two edges leans, and where it was.
  const Edge* corner = nullptr;
  bool byNext = false;
  Point was = {};

  /// Positive if it is on the wrong side of the line from `a` to `b`, and more so the further it is.
  [[nodiscard]] int64_t trespass(Point a, Point b) const { return -side * cross(a, b, bend.at); }
};

/// Sorts pegs along the way.
void sortPegs(std::vector<Peg>& pegs);

/// Adds the bends between `from` and `to` to `line`. The pegs are sorted, and their stations lie between
/// those of the two ends. If two at one station leave no gap, the line passes only one of them rightly.
void threadPegs(std::span<const Peg> pegs, Point from, Point to, std::vector<Bend>& line);

/// Which side of the line from `a` to `b` a corner's rock is on, +1 for the left. If the corner is on the
/// line, the side is told by the edge to its next vertex, or else by the edge from its last.
int sideOf(const Edge& corner, bool byNext, Point a, Point b);

}  // namespace clew::rope::detail
