#pragma once

#include "core/asset.hpp"

namespace clew::cycles {

/// assets/cycles/puzzles.txt, which `clew cycles puzzles` wrote.
std::span<const core::Asset> puzzleFiles();

}  // namespace clew::cycles
