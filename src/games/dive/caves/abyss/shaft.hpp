#pragma once

#include "core/random.hpp"
#include "games/dive/rules/cave.hpp"

namespace clew::dive {

/// Generates a candidate cave for a level of the Abyss, with the longest hose allowed. It has
/// not been tested yet.
Cave digShaft(core::Random& random, int level);

}  // namespace clew::dive
