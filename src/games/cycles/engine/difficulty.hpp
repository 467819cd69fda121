#pragma once

#include <cstdint>

namespace clew::cycles {

constexpr int kFullStrength = 10;

/// How Champion plays.
struct Difficulty {
  uint64_t seed = 0;
  /// From 0, which is Expert, to kFullStrength.
  int strength = kFullStrength;
  /// Rounds drawn so far in the match. Each makes it keener to avoid another.
  int draws = 0;
};

}  // namespace clew::cycles
