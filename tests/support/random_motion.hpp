// A run in which both ends and many rocks move at random, under the referee's eye.
#pragma once

#include <array>
#include <cstdint>

namespace clew::rope_lab {

/// What happened in some runs, to show that they were no easy ones.
struct MotionTally {
  uint64_t moves = 0;
  /// Moves of a rock that changed the taut path.
  uint64_t carries = 0;
  /// By rope::Stop.
  std::array<uint64_t, 5> stops = {};
  uint64_t reelsHome = 0;
  /// Reels that ended early, with the disc against rock or at the limit.
  uint64_t reelsBlocked = 0;
};

/// Plays one run of `steps` among 30 rocks, of which up to 20 move and turn, and then reels an end home.
/// Throws the first Fault.
void runInMotion(uint64_t seed, int steps, MotionTally& tally);

}  // namespace clew::rope_lab
