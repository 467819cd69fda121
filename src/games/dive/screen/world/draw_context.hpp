#pragma once

#include "games/dive/screen/world/metres.hpp"
#include "ui/draw/painter.hpp"

namespace clew::dive {

/// One frame of a dive, as its parts draw it. All is in metres.
struct DrawContext {
  ui::Painter paint;
  ui::Rect view;
  const State& state;
  /// Seconds, for what only sways. It stands still under reduced motion.
  float time;
  /// The rules' time, with the part of a tick that has passed.
  float ticks;

  bool shows(ui::Vec at, float margin = 3) const { return view.inset(-margin).contains(at); }
};

}  // namespace clew::dive
