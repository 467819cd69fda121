#pragma once

#include <algorithm>
#include <cmath>

#include "core/settings.hpp"

namespace clew::play {

/// In percent, for the games that run on a clock.
extern const core::Setting kGameSpeed;

/// Turns the time between frames into fixed ticks, and counts down before a paused game goes on.
class GameClock {
 public:
  static constexpr float kBeatSeconds = 0.5F;
  static constexpr float kCountdownSeconds = 3 * kBeatSeconds;

  explicit GameClock(float tickSeconds) : period_(tickSeconds) {}

  /// A countdown takes the time as it is, and the game takes it at `speed`, where 1 is full speed.
  void pass(float seconds, float speed);
  /// Uses up one tick, if one is due.
  bool takeTick();
  /// The next tick is due at once.
  void restart() { owed_ = period_; }
  /// How far the next tick has come, from 0 to 1.
  float fraction() const { return std::min(1.F, owed_ / period_); }

  void startCountdown() { countdown_ = kCountdownSeconds; }
  bool countingDown() const { return countdown_ > 0; }
  /// In seconds.
  float countdown() const { return countdown_; }
  /// The number to show: 3, 2 or 1, and 0 when there is no countdown.
  int count() const { return countingDown() ? static_cast<int>(std::ceil(countdown_ / kBeatSeconds)) : 0; }

 private:
  float period_;
  float owed_ = 0;
  float countdown_ = 0;
};

}  // namespace clew::play
