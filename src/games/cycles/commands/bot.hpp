#pragma once

#include "games/cycles/engine/levels.hpp"

namespace clew::cycles {

/// Plays one round by the 2010 contest protocol, on standard input and output, until the input ends.
void playAsBot(Level level, uint64_t seed);

}  // namespace clew::cycles
