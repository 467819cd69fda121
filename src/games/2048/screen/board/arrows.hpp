#pragma once

#include "core/direction.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::twenty48 {

/// The middle of the board's edge on that side, moved inward by `inset`.
ui::Vec edgeOf(ui::Rect board, core::Direction direction, float inset);
/// A round arrow on the edge of the board that a move goes toward.
void drawMoveArrow(const ui::Painter& paint, ui::Rect board, core::Direction move, ui::Color color);
/// Adds a button for each move, because a screen reader intercepts swipes.
void addMoveButtons(const ui::Frame& frame, const std::function<void(core::Direction)>& move);
/// The arrow character for a direction, such as "←".
const char* arrowOf(core::Direction direction);

}  // namespace clew::twenty48
