#pragma once

#include "games/dive/screen/world/draw_context.hpp"

/// The marks that tell what opens which gate, and which way something turns.
namespace clew::dive {

/// All that opens one gate shares a colour. Anemones have the first, and wheels and blocks the second.
ui::Color lanternOf(int32_t gate);
ui::Color hatchOf(int32_t gate);

/// `turn` is +1 for clockwise.
void drawTurnSign(const ui::Painter& paint, ui::Vec at, int turn, float size, ui::Color color);
/// A trail of dots from what opens a gate to the gate, while that is shut.
void drawLink(const DrawContext& context, ui::Vec from, int32_t gate, ui::Color color);
/// A ring round a wheel or a lamp that fills as the hose goes round it.
void drawLoopGauge(const ui::Painter& paint, ui::Vec centre, int32_t loop, ui::Color color);

}  // namespace clew::dive
