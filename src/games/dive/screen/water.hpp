#pragma once

#include "ui/painter.hpp"

namespace clew::dive {

// All in metres, with the water's top at `surface`.

/// The evening sky, and the water with its shafts of light and its drifting specks.
void drawBackdrop(const ui::Painter& paint, ui::Rect view, float surface, float time);
void drawWaves(const ui::Painter& paint, ui::Rect view, float surface, float time);
/// How far the waves lift whatever floats at `x`.
float swell(float x, float time);

}  // namespace clew::dive
