#pragma once

#include "core/random.hpp"
#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// A symmetric field with random walls, after up to three random moves a side.
Round randomRound(core::Random& random, int leastSide, int mostSide);

Direction randomMove(const Round& round, Side side, core::Random& random);

}  // namespace clew::cycles
