#pragma once

#include "games/dive/screen/overlay/crab_talk.hpp"
#include "games/dive/screen/world/renderer.hpp"

namespace clew::dive {

/// Points at things that are out of sight: a clam that holds the hose, a gate that has just opened, or, for a
/// diver who seems lost, the next thing on the way to a treasure. It also draws the crab's suggested route in
/// dots.
class Guide {
 public:
  Guide(const State& state, const Story& story) : story_(story), lastProgress_(state.ticks) {}

  /// Call this after each tick.
  void observe(const State& state, const Events& events, const Renderer& renderer, bool maySearch);
  void draw(const ui::Painter& paint, const ui::Matrix& camera, ui::Vec diver, const State& state,
            const CrabTalk& talk) const;

 private:
  struct Waypoint {
    ui::Vec at;
    const char* art;
  };

  static std::vector<Waypoint> openersOf(const State& state, int32_t gate);
  std::vector<Waypoint> errandsOf(const State& state) const;

  Story story_;
  std::optional<ui::Vec> openedGate_;
  /// It is worked out once the diver seems lost.
  std::optional<NextStep> step_;
  int32_t lastProgress_;  // the tick of the last find or opened gate
};

}  // namespace clew::dive
