#pragma once

#include <cstdint>

namespace clew::twenty48 {

/// How bad a board is, from 0 to kLost. It is an integer, so every platform makes the same choices.
using Risk = int32_t;

constexpr Risk kLost = 1 << 30;

}  // namespace clew::twenty48
