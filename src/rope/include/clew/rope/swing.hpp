// A body that falls and swings on the rope's end, for a game with no physics engine.
#pragma once

#include <clew/rope.hpp>

namespace clew::rope {

/// A point mass. It falls freely while the rope is slack, swings without loss while it is taut, and slides on
/// rock. Only a jerk or a knock takes energy from it, and nothing but push() and climb() gives it any.
/// It is plain data in integers, so it can be copied or stored as it is.
struct Swing {
  /// How many parts of a unit the last three fields count in.
  static constexpr int64_t kParts = 256;

  /// In units a second, each second.
  Point gravity = {};
  /// How often step() is called: 1 to 1,000.
  int32_t stepsPerSecond = 60;

  /// Moves the rope's end by one step. With no limit on the rope, the body flies free.
  void step(Rope& rope);
  /// Shortens the rope, which hauls the body up, or lengthens it if `distance` is negative.
  /// The rope must have a limit.
  static void climb(Rope& rope, int64_t distance);

  /// These are in units a second.
  void push(Point change);
  [[nodiscard]] Point velocity() const;

  /// The velocity, in parts a second.
  int64_t speedX = 0;
  int64_t speedY = 0;
  /// How far the body is from the rope's end, which is always on whole units.
  Point offset = {};
};

}  // namespace clew::rope
