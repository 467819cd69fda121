#pragma once

#include "games/dive/rules/state.hpp"

namespace clew::dive {

/// The longest that a diver's own stretch of hose may be.
int32_t stretchOf(const Cave& cave, size_t diver);

/// Call this whenever the lead diver has moved. The buddy's stretch comes along, and tows the buddy once it
/// is taut. A buddy who cannot come holds the lead back.
void towBuddy(State& state);

}  // namespace clew::dive
