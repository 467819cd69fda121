#include "games/dive/rules/swimming.hpp"

#include "games/dive/rules/buddy.hpp"
#include "games/dive/rules/hook.hpp"

namespace clew::dive {
namespace {

/// Each tick the diver closes 1/N of the gap to the wanted velocity. N is kAgility when
/// swimming, and kGlide when drifting.
constexpr int32_t kAgility = 9;
constexpr int32_t kGlide = 16;

Fixed2 flowAt(const State& state, Fixed2 place) {
  for (const Current& current : state.currents) {
    if (current.area.inside(toPoint(place))) return {current.thing->dx, current.thing->dy};
  }
  return {};
}

}  // namespace

void swim(State& state, size_t index, const Command& command, Events& events) {
  Diver& diver = state.divers[index];
  const Fixed2 from = diver.at();
  const std::optional<Fixed2> pull = hookPull(diver);
  const Fixed2 stroke = core::polar(command.swim, kSwimSpeed * command.effort / Command::kFullEffort);
  const Fixed2 wanted = pull ? *pull + core::scaled(stroke, 1, 2) : stroke + flowAt(state, from);
  // What is left of the gap is rounded toward zero, so that a drifting diver comes fully to rest.
  const int32_t lag = pull ? 4 : command.effort > 0 ? kAgility : kGlide;
  Fixed2 goal = from + wanted + core::scaled(diver.velocity - wanted, lag - 1, lag);
  goal.y = std::max(goal.y, state.cave->surface() + kDiverRadius);
  diver.hose.slide(toPoint(goal));
  if (index == 0) towBuddy(state);
  diver.velocity = diver.at() - from;

  const bool isTaut = stretchOf(*state.cave, index) - diver.hose.length() < centimetres(3);
  // The buddy's short stretch is often taut, and that is no news.
  if (index == 0) events.strained = isTaut && (pull || command.effort > 0);
  if (pull && core::dot(diver.velocity, *pull) * 8 < core::dot(*pull, *pull)) slackenHook(diver);
}

}  // namespace clew::dive
