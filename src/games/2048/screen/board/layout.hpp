#pragma once

#include "ui/draw/geometry.hpp"

namespace clew::twenty48 {

/// The board with a column above and below it, or beside it on a wide screen.
struct BoardAndColumn {
  /// In portrait, the column needs `height` in addition to the board, of which `top` lies above the board.
  BoardAndColumn(ui::Rect screen, float top, float height);

  bool wide;
  bool roomy;
  float gap;
  ui::Rect head;
  ui::Rect board;
  ui::Rect rest;
};

/// The layout of the game's screen. A part that does not fit gets an empty rectangle, and is
/// left to the menu.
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
