// Finds a disc's way along a taut path that it did not lay itself.
#pragma once

#include "taut/taut_path.hpp"
#include "terrain/shell.hpp"

namespace clew::rope::detail {

/// The shortest path among the shells that follows `hose` from its end toward its base, as far as the disc
/// fits. Like the hose, it is returned with the disc at its end.
TautPath planRoute(const Terrain& rock, Shells& shells, const TautPath& hose);

}  // namespace clew::rope::detail
