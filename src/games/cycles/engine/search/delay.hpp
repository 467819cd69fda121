#pragma once

#include "games/cycles/engine/search/search.hpp"

namespace clew::cycles {

/// Chooses a move when the rival's last `unseen` moves are not known yet, as on a slow line. The round has a
/// guess at them. It searches the likeliest ways that the rival may have gone, and takes the move that does
/// best over all of them.
///
/// Nothing if those moves cannot matter soon, so that an ordinary search of that guess does better.
std::optional<Direction> chooseWithDelay(Round round, Side side, int unseen, Memory& memory, Budget& budget);

}  // namespace clew::cycles
