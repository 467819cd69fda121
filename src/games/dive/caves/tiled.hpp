#pragma once

#include "games/dive/rules/cave.hpp"

namespace clew::dive {

/// A map of the Tiled editor, saved as JSON (docs/formats.md). One tile is one metre.
Cave readTiledMap(std::string_view bytes);

}  // namespace clew::dive
