#pragma once

#include "games/cycles/engine/requests.hpp"
#include "games/cycles/rules/setup.hpp"
#include "play/context.hpp"

namespace clew::cycles {

/// The player's longest fill at full speed in each drill that has one, by its number.
std::map<int, int> bestFills(const play::History& history, int edition = 1);

/// What a drill is measured against: the longest fill that the engine finds, or the player's own if that is
/// longer.
class DrillScore {
 public:
  DrillScore(play::Context context, const Setup& drill);

  bool searching() const { return !task_->finished(); }
  /// The engine's fill. Nothing until it has one.
  const std::optional<Advice>& fill() const { return task_->reply(); }

  /// The player's longest at full speed, before this try.
  int ownBest() const { return ownBest_; }
  int bestKnown(int filled) const;

 private:
  play::TaskHandle<Advice> task_;
  int ownBest_ = 0;
};

}  // namespace clew::cycles
