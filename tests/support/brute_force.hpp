// Small random fields of Light Cycles, and what trying every move makes of them.
#pragma once

#include "core/random.hpp"
#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

inline Round scattered(core::Random& random, int width, int height, int wallPercent) {
  Field field(width, height);
  for (int i = 0; i < width * height; ++i) {
    if (random.below(100) < wallPercent) field.set({i % width, i / width}, Content::Wall);
  }
  const int cells = width * height;
  const int blue = random.below(cells);
  const int red = (blue + 1 + random.below(cells - 1)) % cells;
  Round round = newRound(field, {blue % width, blue / width}, {red % width, red / width});
  round.anyFirstMove = true;
  return round;
}

inline int longestByBruteForce(Field& field, Cell head) {
  int longest = 0;
  for (const Direction way : core::kDirections) {
    const Cell next = neighbour(head, way);
    if (!field.isFree(next)) continue;
    field.set(next, Content::Wall);
    longest = std::max(longest, 1 + longestByBruteForce(field, next));
    field.set(next, Content::Free);
  }
  return longest;
}

/// 1, 0 or -1 for blue, when red may answer each move as if it had seen it.
inline int outcomeByBruteForce(const Round& round, Direction move) {
  int worst = 1;
  for (const Direction reply : core::kDirections) {
    Round next = round;
    tick(next, {move, reply});
    int best = !next.over() || next.winner() == kRed ? -1 : next.winner() ? 1 : 0;
    for (const Direction way : core::kDirections) {
      if (!next.over() && best < worst) best = std::max(best, outcomeByBruteForce(next, way));
    }
    worst = std::min(worst, best);
  }
  return worst;
}

}  // namespace clew::cycles
