#pragma once

#include "games/2048/rules/board.hpp"
#include "ui/draw/painter.hpp"

namespace clew::twenty48 {

ui::Color tileColor(Rank rank);
/// The colour of the number on a tile of this rank.
ui::Color inkColor(Rank rank);

void drawTile(const ui::Painter& paint, ui::Rect rect, Rank rank);

}  // namespace clew::twenty48
