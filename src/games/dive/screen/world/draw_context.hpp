#pragma once

#include "games/dive/screen/world/metres.hpp"
#include "ui/draw/painter.hpp"

namespace clew::dive {

/// What each part of the renderer needs to draw one frame. Lengths are in metres.
struct DrawContext {
  ui::Painter paint;
  ui::Rect view;
  const State& state;
  /// Seconds, for decorative animation. It stands still under reduced motion.
  float time;
  /// The rules' time, with the part of a tick that has passed.
  float ticks;

  bool shows(ui::Vec at, float margin = 3) const { return view.inset(-margin).contains(at); }
};

}  // namespace clew::dive
