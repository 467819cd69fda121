#include "games/rope_lab/commands/scene.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "core/error.hpp"
#include "core/json.hpp"

namespace clew::rope_lab {
namespace {

using core::Error;
using core::Json;

/// Accepts 12.0 as well as 12, since many programs write every number that way.
int32_t readWhole(const Json& json, const std::string& place, int32_t least, int32_t most) {
  if (!json.is_number()) throw Error("{0}: expected a number, and found {1}", place, json.type_name());
  const auto value = json.get<double>();
  if (value < least || value > most)
    throw Error("{0}: {1} is not from {2} to {3}", place, json.dump(), least, most);
  if (value != std::floor(value)) {
    throw Error("{0}: {1} is not a whole number; scale the scene up and round it", place, json.dump());
  }
  return static_cast<int32_t>(value);
}

rope::Point readPoint(const Json& json, const std::string& place) {
  if (!json.is_array() || json.size() != 2) throw Error("{0}: expected a point, as [x, y]", place);
  return {readWhole(json[0], place, -rope::kMaxCoordinate, rope::kMaxCoordinate),
          readWhole(json[1], place, -rope::kMaxCoordinate, rope::kMaxCoordinate)};
}

/// `before` is the number of points already read that count toward the same limit.
Line readLine(const Json& json, const std::string& place, size_t before) {
  if (!json.is_array()) throw Error("{0}: expected a list of points", place);
  if (before + json.size() > kMostScenePoints)
    throw Error("{0}: that makes more than {1} points", place, kMostScenePoints);
  Line line;
  for (const Json& point : json) line.push_back(readPoint(point, fmt::format("{}[{}]", place, line.size())));
  return line;
}

SceneStep readStep(const Json& json, const std::string& place, const Scene& scene) {
  const auto only = [&](const char* key) { return json.size() == 1 && json.contains(key); };
  if (only("end")) return {readPoint(json["end"], place + ".end")};
  if (only("base")) return {readPoint(json["base"], place + ".base"), rope::Side::Base};
  if (json.size() != 2 || !json.contains("rock") || !json.contains("by")) {
    throw Error(R"({0}: expected "end", "base", or "rock" with "by")", place);
  }
  const auto rock = static_cast<size_t>(readWhole(json["rock"], place + ".rock", 0, INT32_MAX));
  if (rock >= scene.obstacles.size()) throw Error("{0}.rock: there is no obstacles[{1}]", place, rock);
  return {.point = readPoint(json["by"], place + ".by"), .rock = rock};
}

void readSteps(const Json& json, Scene& scene) {
  if (json.size() > kMostSceneSteps) throw Error("steps: there are more than {0}", kMostSceneSteps);
  scene.stepsName = "steps";
  size_t moved = 0;
  for (const Json& step : json) {
    scene.steps.push_back(readStep(step, fmt::format("steps[{}]", scene.steps.size()), scene));
    if (const auto rock = scene.steps.back().rock) moved += scene.obstacles[*rock].size();
  }
  if (moved > kMostCornersMoved)
    throw Error("steps: they move more than {0} corners in all", kMostCornersMoved);
}

void readPath(const Json& json, Scene& scene) {
  const Line path = readLine(json, "path", 0);
  if (path.empty() || path.front() != scene.base) throw Error("path[0]: it must be the base");
  for (const rope::Point p : path) scene.steps.push_back({p});
}

}  // namespace

Scene parseScene(std::string_view bytes) {
  const Json json = core::parseJsonObject(bytes);
  Scene scene;
  scene.base = readPoint(core::listField(json, "base"), "base");
  size_t corners = 0;
  for (const Json& ring : core::listField(json, "obstacles")) {
    scene.obstacles.push_back(readLine(ring, fmt::format("obstacles[{}]", scene.obstacles.size()), corners));
    corners += std::max<size_t>(ring.size(), 1);
  }
  if (json.contains("steps") && json.contains("path"))
    throw Error(R"(a scene has "path" or "steps", not both)");
  if (json.contains("steps")) {
    readSteps(core::listField(json, "steps"), scene);
  } else {
    readPath(core::listField(json, "path"), scene);
  }
  if (const auto radius = json.find("radius"); radius != json.end() && !radius->is_null()) {
    scene.radius = readWhole(*radius, "radius", 0, rope::kMaxRadius);
  }
  return scene;
}

}  // namespace clew::rope_lab
