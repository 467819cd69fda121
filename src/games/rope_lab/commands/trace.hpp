#pragma once

#include "games/rope_lab/commands/scene.hpp"

namespace clew::rope_lab {

/// The rope at the end of a scene's steps.
struct Trace {
  Line slack;
  Line taut;
  int64_t length = 0;
  /// The diver's positions from there home, if the scene has a radius.
  Line reel;
  /// Where the rocks have come to.
  std::vector<rope::Polygon> rocks;
};

/// Throws core::Error, naming the obstacle or the step at fault.
Trace trace(const Scene& scene, int32_t link);

}  // namespace clew::rope_lab
