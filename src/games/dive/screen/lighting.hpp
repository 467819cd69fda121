#pragma once

#include "games/dive/screen/scenery.hpp"

namespace clew::dive {

struct Lights {
  ui::Vec lamp;
  /// Radians.
  float beam = 0;
  float surface = 0;
  /// The pulses of air in the hose, which light what is near them.
  std::span<const ui::Vec> pulses;
};

/// The shadows that a rock casts from a lamp: one polygon behind each stretch that faces away, out to
/// `reach`.
std::vector<std::vector<ui::Vec>> shadowsOf(const Scenery::Rock& rock, ui::Vec lamp, float reach);

/// Darkens what has been drawn in `view`, but for where light falls.
void drawDarkness(const ui::Painter& paint, ui::Rect view, const Scenery& scenery, const Lights& lights);

}  // namespace clew::dive
