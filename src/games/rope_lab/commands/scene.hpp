#pragma once

#include <clew/rope.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace clew::rope_lab {

using Line = std::vector<rope::Point>;

/// The limit on the obstacles' corners in total, and separately on the path's positions.
constexpr size_t kMostScenePoints = 100'000;

struct Scene {
  rope::Point base;
  std::vector<rope::Polygon> obstacles;
  /// The diver's positions, from the base.
  Line path;
  std::optional<int32_t> radius;
};

/// Throws core::Error, naming a place as JSON tools do: path[3] is the fourth position.
Scene parseScene(std::string_view bytes);

}  // namespace clew::rope_lab
