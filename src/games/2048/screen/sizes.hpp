#pragma once

#include <vector>

#include "games/2048/play/ranking.hpp"

namespace clew::twenty48 {

/// Such as "4 × 4".
std::string sizeName(int64_t size);
std::vector<std::string> sizeNames();
/// What kind of game it is.
std::string titleOf(const Setup& setup);

}  // namespace clew::twenty48
