#pragma once

#include "games/dive/rules/state.hpp"

/// Tests of where the taut hose touches things or loops round them. They cover every diver's stretch.
namespace clew::dive {

/// A loop holds once the hose goes round this many of a wheel's or a lamp's 16 corners, which
/// is more than a U-turn.
constexpr int32_t kLoopCorners = 11;

/// How far from the base the hose first comes within `reach` of a place, with no rock between.
std::optional<int32_t> touchOf(const State& state, Fixed2 place, int32_t reach);
/// How far from the base the hose first bends round a rock.
std::optional<int32_t> bendOn(const State& state, size_t rock);
/// The point of the hose at this distance from the base.
Fixed2 pointAlong(const State& state, int32_t distance);

/// How many of a rock's corners the hose goes round: clockwise if positive.
int32_t loopOf(const State& state, size_t rock);
/// The force with which the hose pulls a rock. One strand pulls with rope::kUnit.
Fixed2 pullOn(const State& state, size_t rock);

/// Takes a rock away.
void clearRock(State& state, size_t rock);

inline bool holds(int32_t loop) { return loop >= kLoopCorners || loop <= -kLoopCorners; }

}  // namespace clew::dive
