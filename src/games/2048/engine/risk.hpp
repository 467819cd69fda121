#pragma once

#include <cstdint>

namespace clew::twenty48 {

/// How bad a board is, from 0 to kLost. It is an integer, so every platform makes the same choices.
using Risk = int32_t;

constexpr Risk kLost = 1 << 30;

/// A network's risk counts a loss that is this many moves away 1/e as much as one now.
constexpr int kHorizon = 150;

}  // namespace clew::twenty48
