#pragma once

#include <algorithm>
#include <cmath>

namespace clew::ui {

/// How far `time` has come through a span, from 0 to 1.
inline float progress(float time, float start, float duration) {
  return std::clamp((time - start) / duration, 0.F, 1.F);
}

inline float easeOut(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }

inline float easeInOut(float t) { return t * t * (3 - 2 * t); }

/// Overshoots a little before it settles.
inline float easeBack(float t) {
  const float left = t - 1;
  return 1 + left * left * (2.7F * left + 1.7F);
}

/// The share of the remaining distance that a value covers in `seconds`, if that distance
/// halves every `halfLife`.
inline float approach(float seconds, float halfLife) { return 1 - std::exp2(-seconds / halfLife); }

}  // namespace clew::ui
