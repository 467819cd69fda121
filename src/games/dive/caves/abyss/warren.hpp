#pragma once

#include "core/random.hpp"
#include "games/dive/rules/cave.hpp"

namespace clew::dive {

/// Generates a candidate cave for a level of the Abyss: chambers of many shapes, on a way that wanders
/// sideways as well as down. It has the longest hose allowed, and has not been tested yet.
Cave digWarren(core::Random& random, int level);

}  // namespace clew::dive
