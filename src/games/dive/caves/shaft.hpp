#pragma once

#include "core/random.hpp"
#include "games/dive/rules/cave.hpp"

namespace clew::dive {

/// Draws a cave for a level of the Abyss, with the longest hose. Nothing has tried it yet.
Cave digShaft(core::Random& random, int level);

}  // namespace clew::dive
