#pragma once

#include "games/dive/screen/world/diver_view.hpp"
#include "games/dive/screen/world/hazards.hpp"
#include "games/dive/screen/world/machines.hpp"
#include "games/dive/screen/world/props.hpp"
#include "ui/draw/particles.hpp"

namespace clew::dive {

/// Draws a dive, and holds the state that is only visual: the camera, the bubbles and the crab's mood.
class Renderer {
 public:
  Renderer(const State& state, const Story& story);

  void lightLighthouse() { lighthouseLit_ = true; }
  /// Jumps to any other state of the same dive, with no animation.
  void jump(const State& state);
  /// Call this after each tick.
  void observe(const State& state, const Events& events);
  /// `fraction` is how far the diver has come from the last tick's place to this one's.
  void update(const State& state, float seconds, float fraction, bool reducedMotion);

  /// The transform from metres to a view in `rect`, at `scale` units per metre.
  ui::Matrix camera(ui::Rect rect, float scale) const;
  void draw(const ui::Painter& paint, ui::Rect rect, float scale, const State& state, float brightness) const;

  ui::Vec diver(size_t index = 0) const { return divers_[index].pose().at; }
  ui::Vec centreOfGate(size_t gate) const { return props_.centreOfGate(gate); }
  const Seabed& seabed() const { return seabed_; }

 private:
  std::vector<ui::Vec> hosePath(const State& state) const;
  Lights lightsOf(const State& state, const std::vector<ui::Vec>& pulses, float brightness) const;
  void drawSetting(const DrawContext& context) const;
  void drawRaft(const ui::Painter& paint, const State& state) const;
  void breathe(const State& state, float seconds);
  void drawGlints(const ui::Painter& paint, const State& state) const;

  Story story_;
  Seabed seabed_;
  Props props_;
  Hazards hazards_;
  Machines machines_;
  uint64_t stamp_;  // a hash of the cave, which keys the cached layers
  float surface_;
  ui::Rect shoreToShore_;
  std::vector<DiverView> divers_;
  float time_ = 0;
  ui::Vec focus_;
  ui::Particles bubbles_;
  ui::Particles sparks_;
  float untilBreath_ = 0;
  CrabPose crab_;
  float fraction_ = 1;
  /// How far a lassoed lamp has moved to its place under the diver, from 0 to 1.
  float ride_ = 0;
  bool lighthouseLit_ = false;
};

}  // namespace clew::dive
