#pragma once

#include <clew/rope.hpp>

#include <optional>
#include <string_view>
#include <vector>

namespace clew::rope_lab {

using Line = std::vector<rope::Point>;

/// The limit on the obstacles' corners in total, and separately on the path's positions.
constexpr size_t kMostScenePoints = 100'000;

/// The limits on a scene's steps, and on the corners of the rocks that they move, counted once for each move.
constexpr size_t kMostSceneSteps = 10'000;
constexpr size_t kMostCornersMoved = 1'000'000;

/// An end goes to a point, or a rock moves by it.
struct SceneStep {
  rope::Point point;
  rope::Side side = rope::Side::End;
  std::optional<size_t> rock = {};
};

struct Scene {
  rope::Point base;
  std::vector<rope::Polygon> obstacles;
  /// A path is read as steps of the end.
  std::vector<SceneStep> steps;
  /// The field that they came from: "path" or "steps".
  const char* stepsName = "path";
  std::optional<int32_t> radius;
};

/// Throws core::Error, naming a place as JSON tools do: path[3] is the fourth position.
Scene parseScene(std::string_view bytes);

}  // namespace clew::rope_lab
