#pragma once

#include "games/cycles/engine/territory.hpp"
#include "games/cycles/screen/wording.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::cycles {

/// Tints each side's cells, and draws the line between them. Its unit is the cell.
void drawTerritory(const ui::Painter& paint, const Territory& territory, const Field& field);

/// A bar of each side's share, with their counts once the field is cut.
void drawShares(const ui::Frame& frame, ui::Rect rect, const Territory& territory, const Wording& wording);

}  // namespace clew::cycles
