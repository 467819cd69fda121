#pragma once

#include <vector>

#include "core/direction.hpp"
#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// Turns a person's key presses into one move for each tick. It keeps both of two quick presses, and never
/// reverses the bike.
class Steering {
 public:
  /// With `anyFirstMove`, the first move may also go back.
  explicit Steering(core::Direction heading = core::Direction::Up, bool anyFirstMove = false)
      : heading_(heading), anyFirstMove_(anyFirstMove) {}

  /// Before the first tick the last valid press stands. After it, up to two turns queue.
  void press(core::Direction direction);
  /// A quarter turn from the last direction asked for: -1 is left and 1 is right.
  void turn(int quarters) { press(core::turned(intended(), quarters)); }

  /// The heading once every waiting turn is played.
  core::Direction intended() const { return waiting_.empty() ? heading_ : waiting_.back(); }

  /// This tick's move.
  core::Direction next();

 private:
  core::Direction heading_;
  bool anyFirstMove_;
  std::vector<core::Direction> waiting_;
  bool moving_ = false;
};

/// For a bike as it stands in a round.
Steering steeringFor(const Round& round, Side side);

}  // namespace clew::cycles
