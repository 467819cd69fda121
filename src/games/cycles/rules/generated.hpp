#pragma once

#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

constexpr int kLastDrill = 999;

/// The field of a filling drill, numbered from 1. The first dozen grow in size, and a number
/// always gives the same field.
Round drillRound(int number);

/// The classic field with blocks on it, the same on both sides. Links name it by its seed, so it never
/// changes.
Round scatteredRound(uint64_t seed);

}  // namespace clew::cycles
