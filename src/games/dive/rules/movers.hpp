#pragma once

#include "games/dive/rules/state.hpp"

/// Rock that moves: blocks that the hose drags, sluices that keep the tide's time, and mills that turn.
/// The page loads them after its first frame, and so the larger functions must stay whole.
namespace clew::dive {

constexpr int32_t kSluiceSpeed = centimetresPerSecond(420);

/// The length of a block's or a sluice's slide.
inline int32_t railOf(const Thing& thing) { return core::length({thing.dx, thing.dy}); }

inline bool hasArrived(const Mover& block) { return block.travel == railOf(*block.thing); }

/// The mover as a dive finds it at the start, before it is put in the world.
[[gnu::noinline]] Mover makeMover(const Thing& thing);
/// Its outline and pose at this much travel.
[[gnu::noinline]] rope::Rock bodyOf(const Thing& thing, int32_t travel);
/// Where the middle of its outline is now.
Fixed2 centreOf(const Mover& mover);

/// The hose's pull along a block's rail, in hundredths of its tension.
int32_t dragOn(const State& state, const Mover& block);

/// Moves each by a tick, as far as the hose and the divers let it.
[[gnu::noinline]] void advanceMovers(State& state, Events& events);

/// Takes the mover nearest to a diver out of the world, until it can come back. Returns false if none is
/// left.
[[gnu::noinline]] bool giveWay(State& state, const Diver& diver);

}  // namespace clew::dive
