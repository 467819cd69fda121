#pragma once

#include "games/dive/screen/world/biomes.hpp"
#include "games/dive/screen/world/draw_context.hpp"

namespace clew::dive {

// All in metres, with the water's top at `surface`.

/// What stands still: the sky with its sun, and the water with its shafts of light and its far rocks.
/// `raft` is on the surface.
void drawBackdrop(const ui::Painter& paint, ui::Rect view, ui::Vec raft, const Biome& look);
/// The lighthouse's light.
void drawBeacon(const ui::Painter& paint, ui::Vec raft, float time);
/// The look's harmless creatures, which shy away from the diver.
void drawSwimmers(const DrawContext& context, ui::Vec diver);
void drawSpecks(const ui::Painter& paint, ui::Rect view, float surface, float time);
/// From the left of `span` to its right, half way down.
void drawWaves(const ui::Painter& paint, ui::Rect span, float time);
/// How far the waves lift whatever floats at `x`.
float swell(float x, float time);

}  // namespace clew::dive
