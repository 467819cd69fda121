#include "games/dive/rules/hook.hpp"

namespace clew::dive {
namespace {

constexpr int32_t kFlightSpeed = centimetresPerSecond(2600);
/// This is added to the diver's own speed, so that the hook always catches up.
constexpr int32_t kReturnSpeed = centimetresPerSecond(1800);
constexpr int32_t kPullSpeed = centimetresPerSecond(1000);
constexpr int32_t kPullEnds = kDiverRadius + centimetres(60);
/// A find this near is a target whichever way the diver faces.
constexpr int32_t kAtHand = 3 * kMetre;

// Cosines, in thousandths: how far from the facing, or from the aim, a find may lie.
constexpr int32_t kAhead = 170;
constexpr int32_t kAimed = 970;

/// Scores a find as a target, and lower is better. Returns nothing if the hook cannot take it.
std::optional<int64_t> costOf(const Diver& diver, Fixed2 at, std::optional<core::Angle> aim) {
  const Fixed2 way = at - diver.at();
  const int32_t distance = core::length(way);
  if (distance > kHookRange) return std::nullopt;
  const int64_t cosine =
      core::dot(core::resized(way, 1000), core::polar(aim.value_or(diver.facing), 1000)) / 1000;
  if (aim ? cosine < kAimed : cosine < kAhead && distance > kAtHand) return std::nullopt;
  if (!diver.sees(at)) return std::nullopt;
  return distance * (2000 - cosine);
}

/// Moves the tip toward a point. True once it is there.
bool flyTo(Hook& hook, Fixed2 goal, int32_t speed) {
  const bool arrives = core::length(goal - hook.tip) <= speed;
  hook.tip = arrives ? goal : hook.tip + core::resized(goal - hook.tip, speed);
  return arrives;
}

void strike(State& state, size_t thrower, Events& events) {
  Hook& hook = state.divers[thrower].hook;
  if (hook.target.kind == Target::Kind::Find) {
    // The diver may have swum up and taken it meanwhile.
    Item& item = state.items[hook.target.find];
    if (item.place == Item::Place::Lying) {
      item.place = Item::Place::Hooked;
      item.carrier = thrower;
    }
  }
  events.struck = hook.target.kind != Target::Kind::Water;
  hook.phase = hook.target.kind == Target::Kind::Rock ? Hook::Phase::Pulling : Hook::Phase::Returning;
}

void stow(State& state, size_t thrower, Events& events) {
  state.divers[thrower].hook = {};
  for (Item& item : state.items) {
    if (item.place != Item::Place::Hooked || item.carrier != thrower) continue;
    item.place = Item::Place::Carried;
    events.taken = item.kind;
  }
}

}  // namespace

Target bestTarget(const State& state, const Diver& diver, std::optional<core::Angle> aim) {
  Target best;
  std::optional<int64_t> bestCost;
  for (size_t i = 0; i < state.items.size(); ++i) {
    if (state.items[i].place != Item::Place::Lying || state.items[i].kind == Kind::Lamp) continue;
    const std::optional<int64_t> cost = costOf(diver, state.items[i].at, aim);
    if (!cost || (bestCost && *bestCost <= *cost)) continue;
    best = {Target::Kind::Find, state.items[i].at, i};
    bestCost = cost;
  }
  if (bestCost) return best;
  Fixed2 end = diver.at() + core::polar(aim.value_or(diver.facing), kHookRange);
  if (const int32_t above = state.cave->surface() - end.y; above > 0) {
    end = end + core::scaled(diver.at() - end, above, diver.at().y - end.y);
  }
  const std::optional<rope::Point> rock = state.world().cast(toPoint(diver.at()), toPoint(end));
  return rock ? Target{Target::Kind::Rock, toFixed(*rock)} : Target{Target::Kind::Water, end};
}

void advanceHook(State& state, size_t thrower, const Command& command, Events& events) {
  Diver& diver = state.divers[thrower];
  Hook& hook = diver.hook;
  const bool holdsFind = hook.phase != Hook::Phase::Stowed && hook.target.kind == Target::Kind::Find;
  if (command.hook && !holdsFind) {
    hook = {Hook::Phase::Flying, diver.at(), bestTarget(state, diver, command.aim)};
    events.thrown = true;
  }
  if (hook.phase == Hook::Phase::Flying) {
    if (flyTo(hook, hook.target.at, kFlightSpeed)) strike(state, thrower, events);
  } else if (hook.phase == Hook::Phase::Pulling) {
    if (core::length(hook.tip - diver.at()) < kPullEnds) slackenHook(diver);
  } else if (hook.phase == Hook::Phase::Returning) {
    if (flyTo(hook, diver.at(), kReturnSpeed + core::length(diver.velocity))) stow(state, thrower, events);
  }
}

std::optional<Fixed2> hookPull(const Diver& diver) {
  if (diver.hook.phase != Hook::Phase::Pulling) return std::nullopt;
  return core::resized(diver.hook.tip - diver.at(), kPullSpeed);
}

void slackenHook(Diver& diver) {
  if (diver.hook.phase == Hook::Phase::Pulling) diver.hook.phase = Hook::Phase::Returning;
}

}  // namespace clew::dive
