#pragma once

#include "core/asset.hpp"

namespace clew::twenty48 {

/// assets/2048/puzzles.txt, which `clew 2048 puzzles` wrote.
std::span<const core::Asset> puzzleFiles();

}  // namespace clew::twenty48
