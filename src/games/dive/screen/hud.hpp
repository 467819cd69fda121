#pragma once

#include "games/dive/screen/metres.hpp"
#include "ui/widgets.hpp"

namespace clew::dive {

/// The metres of hose left, and the finds that the crab has.
void drawGauges(const ui::Frame& frame, ui::Rect bar, const State& state);
/// A row of the cave's shells or pearls, lit for those brought home.
void drawFinds(const ui::Frame& frame, ui::Rect rect, const State& state, Find::Kind kind);
void drawSpeech(const ui::Frame& frame, ui::Rect area, const std::string& line);
/// The keys or buttons, for a keyboard or a mouse. The one that is wanted now stands alone.
void drawPrompts(const ui::Frame& frame, bool hookWanted, bool reelWanted, bool teaching);
/// Marks where the hook would fly. `at` is on the screen.
void drawMark(const ui::Painter& paint, const Target& target, ui::Vec at, float scale);
/// An arrow from the diver toward something off in the dark.
void drawPointer(const ui::Painter& paint, ui::Vec diver, ui::Vec toward, float scale, float opacity);

}  // namespace clew::dive
