#pragma once

#include "games/dive/screen/world/seabed.hpp"

namespace clew::dive {

/// Something that lights what is near it, and casts no shadow.
struct Glow {
  ui::Vec at;
  float radius;
  ui::Color color;
};

struct Lights {
  ui::Vec lamp;
  /// The lamp's direction, in radians.
  float beam = 0;
  /// Both go from 0 to 1. The lamp dims as the air runs out, and the daylight fades through the campaign.
  float lampStrength = 1;
  float daylight = 1;
  float surface = 0;
  /// The player's setting, from 0 to 1.
  float brightness = 0.5F;
  std::vector<Glow> glows = {};
  /// The shut gates and the movers, which cast shadows as the seabed does.
  std::vector<const Seabed::Rock*> solids = {};
};

/// The ambient light at a depth in metres, which reaches even into shadow.
ui::Color gloomAt(float depth, float brightness);

/// The shadows that a rock casts from a lamp: one polygon behind each stretch that faces away, out to
/// `reach`.
std::vector<std::vector<ui::Vec>> shadowsOf(const Seabed::Rock& rock, ui::Vec lamp, float reach);

/// Darkens what has been drawn in `view`, except where light falls.
void drawDarkness(const ui::Painter& paint, ui::Rect view, const Seabed& seabed, const Lights& lights);

}  // namespace clew::dive
