#pragma once

#include "ui/draw/painter.hpp"

namespace clew::ui {

/// Shows part of a large still picture from square layers, each drawn once and kept while it is near the
/// view.
struct TiledPicture {
  /// Its layers take the ids from this one up.
  int firstLayer;
  /// Tells it from another picture that has used those layers.
  uint64_t stamp;
  /// Of a tile, roughly, in the painter's units.
  float side;
  /// Covers the rectangle.
  std::function<void(const Painter&, Rect)> draw;
};

/// The painter must be upright, with its origin on a whole pixel.
void drawTiled(const Painter& paint, Rect view, const TiledPicture& picture);

}  // namespace clew::ui
