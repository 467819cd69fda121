#pragma once

#include "games/dive/rules/state.hpp"

/// Tests of where the taut hose touches things or loops round them.
namespace clew::dive {

/// A loop holds once the hose goes round this many of a wheel's or a lamp's 16 corners, which
/// is more than a U-turn.
constexpr int32_t kLoopCorners = 11;

/// How far from the base the hose first comes within `reach` of a place, with no rock between.
std::optional<int32_t> touchOf(const rope::Rope& hose, Fixed2 place, int32_t reach);

/// How many of a rock's corners the hose goes round: clockwise if positive.
int32_t loopOf(const rope::Rope& hose, size_t rock);

/// Takes a rock away. Which way the diver slides off a point that it meets head on depends on the order of
/// the walls, and records were made with them packed.
inline void clearRock(rope::Rope& hose, size_t rock) {
  hose.removeRock(rock);
  hose.pack();
}

inline bool holds(int32_t loop) { return loop >= kLoopCorners || loop <= -kLoopCorners; }

}  // namespace clew::dive
