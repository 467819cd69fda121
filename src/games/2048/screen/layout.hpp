#pragma once

#include "ui/geometry.hpp"

namespace clew::twenty48 {

/// The board, with its controls above and below it, or beside it on a wide screen.
struct Layout {
  explicit Layout(ui::Rect screen);

  ui::Rect bar;
  ui::Rect scores;
  ui::Rect board;
  ui::Rect hint;
  ui::Rect undo;
  ui::Rect restart;
  ui::Rect records;
  ui::Rect sizes;
};

}  // namespace clew::twenty48
