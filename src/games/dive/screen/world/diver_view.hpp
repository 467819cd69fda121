#pragma once

#include <deque>

#include "games/dive/screen/world/actors.hpp"

namespace clew::dive {

/// Draws one diver with its hook and its cargo, between the rules' ticks.
class DiverView {
 public:
  DiverView(const State& state, size_t index);

  /// Call this after each tick.
  void observe(const State& state);
  /// `time` is for decoration. `fraction` is how far the diver has come from the last tick's place to this
  /// one's.
  void update(const State& state, float seconds, float fraction, float time);
  /// `ride` is how far a lassoed lamp has moved to its place under the diver, from 0 to 1.
  void draw(const ui::Painter& paint, const State& state, const Story& story, float ride) const;

  const DiverPose& pose() const { return pose_; }

 private:
  ui::Vec behind(float distance) const;

  size_t index_;
  DiverPose pose_;
  ui::Vec before_;
  ui::Vec now_;
  std::deque<ui::Vec> track_;  // newest first; the cargo is towed along it, so it cannot snag
};

}  // namespace clew::dive
