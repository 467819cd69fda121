#include "games/rope_lab/commands/trace.hpp"

#include "core/error.hpp"

namespace clew::rope_lab {
namespace {

constexpr int64_t kMostReelSteps = 2'000'000;
/// Relaxing moves every point of the rope, so a longer one is relaxed less often.
constexpr size_t kPointsRelaxedEachStep = 1000;

rope::Rope ropeIn(const Scene& scene, int32_t link) {
  try {
    return {rope::World(scene.obstacles), scene.base, {.link = link, .radius = scene.radius.value_or(0)}};
  } catch (const rope::Error& error) {
    if (!error.polygon()) throw core::Error("{0}", error.what());
    throw core::Error("obstacles[{0}]: it {1}", *error.polygon(), error.cause());
  }
}

Line reelHome(rope::Rope& hose) {
  const int32_t link = hose.options().link;
  if (hose.wayHome() / link > kMostReelSteps) {
    throw core::Error("the way home is over {0} links long; give a larger --link", kMostReelSteps);
  }
  Line way;
  for (bool home = false; !home;) {
    home = hose.reel(link);
    way.insert(way.end(), hose.track().begin(), hose.track().end());
  }
  if (way.empty()) way.push_back(hose.end());
  return way;
}

void take(rope::Rope& hose, const SceneStep& step) {
  if (!step.rock) return hose.moveTo(step.side, step.point);
  const rope::Stop stop = hose.moveRock(*step.rock, step.point);
  if (stop == rope::Stop::Crush) throw rope::Error("the rock would crush the rope against other rock");
  if (stop == rope::Stop::Base) throw rope::Error("the rock would run into the base");
  if (stop == rope::Stop::End) throw rope::Error("the rock would run into the end");
}

}  // namespace

Trace trace(const Scene& scene, int32_t link) {
  rope::Rope hose = ropeIn(scene, link);
  for (size_t i = 0; i < scene.steps.size(); ++i) {
    try {
      take(hose, scene.steps[i]);
    } catch (const rope::Error& error) {
      throw core::Error("{0}[{1}]: {2}", scene.stepsName, i, error.what());
    }
    if (i % (hose.slack().size() / kPointsRelaxedEachStep + 1) == 0) hose.relax();
  }
  Trace result{{hose.slack().begin(), hose.slack().end()},
               {hose.taut().begin(), hose.taut().end()},
               hose.length(),
               {},
               {hose.world().rocks().begin(), hose.world().rocks().end()}};
  if (scene.radius) result.reel = reelHome(hose);
  return result;
}

}  // namespace clew::rope_lab
