#pragma once

#include "ui/painter.hpp"

namespace clew::dive {

// All in metres, with the water's top at `surface`.

/// What stands still: the evening sky with its sun, and the water with its shafts of light.
void drawBackdrop(const ui::Painter& paint, ui::Rect view, ui::Vec sun, float surface);
void drawSpecks(const ui::Painter& paint, ui::Rect view, float surface, float time);
/// From the left of `span` to its right, half way down.
void drawWaves(const ui::Painter& paint, ui::Rect span, float time);
/// How far the waves lift whatever floats at `x`.
float swell(float x, float time);

}  // namespace clew::dive
