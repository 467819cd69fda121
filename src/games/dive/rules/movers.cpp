#include "games/dive/rules/movers.hpp"

#include <algorithm>
#include <array>

#include "games/dive/rules/buddy.hpp"
#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/creatures.hpp"

namespace clew::dive {
namespace {

constexpr int32_t kBlockSpeed = centimetresPerSecond(280);
/// The sluices open for a winch that has run this long. A tap on Reel is no way to open them.
constexpr int32_t kTicksToOpenSluices = milliseconds(750);

rope::Polygon vanesOf(const Thing& mill) {
  constexpr int32_t kHub = centimetres(50);
  rope::Polygon outline;
  for (int vane = 0; vane < mill.vanes; ++vane) {
    const auto angle = static_cast<core::Angle>(vane * 256 / mill.vanes);
    const Fixed2 across = core::polar(static_cast<core::Angle>(angle + 64), centimetres(20));
    const Fixed2 root = core::polar(angle, mill.vanes == 1 ? -kHub : kHub);
    const Fixed2 tip = core::polar(angle, mill.radius);
    const Fixed2 taper = core::scaled(across, 1, 2);
    for (const Fixed2 corner : {root - across, tip - taper, tip + taper, root + across})
      outline.push_back(toPoint(corner));
  }
  return outline;
}

/// A mill's angle wraps round, as an unsigned number does.
int32_t turned(int32_t angle, int64_t by) { return static_cast<int32_t>(angle + by); }

int64_t turnPerTick(const Thing& mill) { return mill.spin * (int64_t{1} << 32) / mill.period; }

rope::Pose poseAt(const Thing& thing, int32_t travel) {
  if (thing.kind == Kind::Mill) return {toPoint(thing.at), travel};
  return {toPoint(core::resized({thing.dx, thing.dy}, travel))};
}

int32_t stepOfBlock(const State& state, const Mover& block) {
  const int32_t drag = dragOn(state, block);
  const int32_t weight = block.thing->weight;
  if (std::max(drag, -drag) > weight) return drag > 0 ? kBlockSpeed : -kBlockSpeed;
  // Holding it takes half the pull that moving it does.
  return drag < weight / 2 ? -block.thing->sinks : 0;
}

int32_t nextTravel(const State& state, const Mover& mover) {
  const Thing& thing = *mover.thing;
  if (thing.kind == Kind::Mill) return turned(mover.travel, turnPerTick(thing));
  const bool shuts =
      thing.kind == Kind::Sluice && isShut(thing, state.ticks) && state.winch.ticks < kTicksToOpenSluices;
  const int32_t step = thing.kind == Kind::Block ? stepOfBlock(state, mover)
                       : shuts                   ? -kSluiceSpeed
                                                 : kSluiceSpeed;
  return std::clamp(mover.travel + step, 0, railOf(thing));
}

/// Runs something on the ropes of all the divers, which share their rock.
template <class Change>
auto onEveryStretch(State& state, Change change) {
  std::array<rope::Rope*, 2> ropes{&state.lead().hose, &state.divers.back().hose};
  rope::Bundle bundle(std::span<rope::Rope* const>(ropes.data(), state.divers.size()));
  return change(bundle);
}

/// How far a mover has come that was stopped on its way to `wanted`.
int32_t travelNow(const State& state, const Mover& mover, int32_t wanted) {
  const rope::Pose pose = state.world().pose(*mover.rock);
  if (mover.thing->kind == Kind::Mill) return pose.angle;
  return std::clamp(core::length(toFixed(pose.at)), std::min(mover.travel, wanted),
                    std::max(mover.travel, wanted));
}

void advanceMover(State& state, Mover& mover, Events& events) {
  const int32_t wanted = nextTravel(state, mover);
  const int32_t before = mover.travel;
  rope::Stop stop = rope::Stop::None;
  if (wanted != before) {
    stop = onEveryStretch(state, [&](rope::Bundle& ropes) {
      return ropes.placeRock(*mover.rock, poseAt(*mover.thing, wanted));
    });
    mover.travel = stop == rope::Stop::None ? wanted : travelNow(state, mover, wanted);
    towBuddy(state);
  }
  mover.step = turned(mover.travel, -int64_t{before});
  events.blockArrived |= mover.thing->kind == Kind::Block && mover.step > 0 && hasArrived(mover);

  const bool crushes = stop == rope::Stop::Crush && !state.winch.hauling;
  if (crushes && !mover.pinch) events.pinched = mover.thing->kind;
  mover.pinch = crushes ? std::optional(bendOn(state, *mover.rock).value_or(0)) : std::nullopt;
}

int64_t squaredDistance(const rope::Polygon& outline, Fixed2 point) {
  int64_t least = INT64_MAX;
  for (size_t i = 0; i < outline.size(); ++i) {
    const Fixed2 way =
        nearestOn(toFixed(outline[i]), toFixed(outline[(i + 1) % outline.size()]), point) - point;
    least = std::min(least, core::dot(way, way));
  }
  return least;
}

}  // namespace

Mover makeMover(const Thing& thing) {
  if (thing.kind == Kind::Mill)
    return {.thing = &thing, .travel = turned(0, turnPerTick(thing) * thing.phase)};
  return {.thing = &thing, .travel = thing.kind == Kind::Sluice && !isShut(thing, 0) ? railOf(thing) : 0};
}

rope::Rock bodyOf(const Thing& thing, int32_t travel) {
  return {.outline = thing.kind == Kind::Mill ? vanesOf(thing) : thing.outline,
          .pose = poseAt(thing, travel)};
}

Fixed2 centreOf(const Mover& mover) {
  const Thing& thing = *mover.thing;
  return thing.kind == Kind::Mill ? thing.at : centreOf(thing) + toFixed(poseAt(thing, mover.travel).at);
}

int32_t dragOn(const State& state, const Mover& block) {
  if (!block.rock) return 0;
  const Fixed2 rail = core::resized({block.thing->dx, block.thing->dy}, 10'000);
  return static_cast<int32_t>(core::dot(pullOn(state, *block.rock), rail) / (int64_t{100} * rope::kUnit));
}

void advanceMovers(State& state, Events& events) {
  for (Mover& mover : state.movers) {
    if (mover.rock) {
      advanceMover(state, mover, events);
    } else {
      mover.rock = onEveryStretch(
          state, [&](rope::Bundle& ropes) { return ropes.addRock(bodyOf(*mover.thing, mover.travel)); });
    }
  }
  state.winch.heaving &=
      std::any_of(state.movers.begin(), state.movers.end(), [](const Mover& mover) { return !mover.rock; });
}

bool giveWay(State& state, const Diver& diver) {
  Mover* nearest = nullptr;
  int64_t least = INT64_MAX;
  for (Mover& mover : state.movers) {
    if (!mover.rock) continue;
    const int64_t distance = squaredDistance(state.world().rings(*mover.rock).front(), diver.at());
    if (distance >= least) continue;
    least = distance;
    nearest = &mover;
  }
  if (nearest == nullptr) return false;
  for (Diver& each : state.divers) each.hose.removeRock(*nearest->rock);
  *nearest = {.thing = nearest->thing, .travel = nearest->travel};
  return state.winch.heaving = true;
}

}  // namespace clew::dive
