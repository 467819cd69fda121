#pragma once

#include "ui/draw/painter.hpp"

namespace clew::ui {

/// A large static picture, shown from square tiles. Each tile is a layer that is drawn once, and cached while
/// it is near the view.
struct TiledPicture {
  /// Its layers take the ids from this one up.
  int firstLayer;
  /// Distinguishes this picture from another that has used the same layers.
  uint64_t stamp;
  /// The approximate side of a tile, in the painter's units.
  float side;
  /// Draws the given part of the picture, covering all of the rectangle.
  std::function<void(const Painter&, Rect)> draw;
};

/// The painter must not be rotated, and its origin must be on a whole pixel.
void drawTiled(const Painter& paint, Rect view, const TiledPicture& picture);

}  // namespace clew::ui
