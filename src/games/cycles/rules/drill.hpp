#pragma once

#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

constexpr int kLastDrill = 999;

/// The region of a filling drill, counted from 1. They grow for the first dozen, and each number always gives
/// the same.
Round drillRound(int number);

}  // namespace clew::cycles
