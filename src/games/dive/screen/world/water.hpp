#pragma once

#include "games/dive/screen/world/biomes.hpp"
#include "games/dive/screen/world/draw_context.hpp"

namespace clew::dive {

// Everything here is in metres, with the top of the water at `surface`.

/// Draws the static background: the sky with its sun, and the water with its shafts of light and its far
/// rocks. `raft` is on the surface.
void drawBackdrop(const ui::Painter& paint, ui::Rect view, ui::Vec raft, const Biome& biome);
/// The lighthouse's light.
void drawBeacon(const ui::Painter& paint, ui::Vec raft, float time);
/// Draws the biome's harmless creatures, which shy away from the diver.
void drawSwimmers(const DrawContext& context, ui::Vec diver);
void drawSpecks(const ui::Painter& paint, ui::Rect view, float surface, float time);
/// Draws waves across the width of `span`, at half its height.
void drawWaves(const ui::Painter& paint, ui::Rect span, float time);
/// How far the waves lift whatever floats at `x`.
float swell(float x, float time);

}  // namespace clew::dive
