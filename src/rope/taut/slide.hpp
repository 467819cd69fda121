// Frictionless motion along rock and along the length limit.
#pragma once

#include "taut/tether.hpp"

namespace clew::rope::detail {

/// Where a straight move toward `wanted` has to stop. The answer is always a legal move.
Point advance(Tether& tether, Point wanted);

struct Glide {
  Point to;
  bool last;  // nothing nearer to the wanted point lies beyond it
};

/// The best legal move along whatever the end is touching; nothing if it is wedged or pushes square on.
std::optional<Glide> glide(Tether& tether, Point wanted);

}  // namespace clew::rope::detail
