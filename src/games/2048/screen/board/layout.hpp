#pragma once

#include "ui/draw/geometry.hpp"

namespace clew::twenty48 {

/// The board with a column above and below it, or beside it on a wide screen.
struct BoardAndColumn {
  /// Upright, the column needs `height` besides the board, and `top` of that lies above the board.
  BoardAndColumn(ui::Rect screen, float top, float height);

  bool wide;
  bool roomy;
  float gap;
  ui::Rect head;
  ui::Rect board;
  ui::Rect rest;
};

/// Where the parts of the game's screen lie. What there is no room for is empty, and left to the menu.
struct Layout {
  explicit Layout(ui::Rect screen);

  ui::Rect bar;
  ui::Rect scores;
  ui::Rect board;
  ui::Rect advice;
  ui::Rect tools;
  ui::Rect moreTools;
  ui::Rect sizes;
};

}  // namespace clew::twenty48
