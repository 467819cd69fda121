#pragma once

#include "games/cycles/engine/search/tree.hpp"

namespace clew::cycles {

/// For each direction, how unlikely the rival is to take it: 0 for the move that is expected of it, and
/// kMostReluctance for one that looks clearly worse.
using Reluctance = std::array<Value, 4>;
constexpr Value kMostReluctance = 60;

/// Models the rival as the usual kind of bot, which searches a few ticks ahead and counts territory. The
/// answer means nothing once the budget is spent.
Reluctance reluctanceOf(Tree& tree, int depth, Budget& budget);

}  // namespace clew::cycles
