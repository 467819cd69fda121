// Where three or four riders start.
#pragma once

#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// The round with this many riders in place of its two. The four starts mirror each other across the field's
/// middle lines, and face inward. Throws if the field has no room for them.
Round withRiders(const Round& duel, size_t riders);

/// The same opening with each rider at the next one's start, so that no start stays anyone's advantage.
Round withStartsPassedOn(Round opening);

}  // namespace clew::cycles
