#pragma once

#include "games/dive/rules/cave.hpp"

namespace clew::dive {

/// A map that Tiled opens, and that reads back as the same cave.
std::string writeTiledMap(const Cave& cave);

}  // namespace clew::dive
