#pragma once

#include "platform/desktop/draw/bitmap.hpp"
#include "ui/draw/canvas.hpp"

namespace clew::desktop {

struct BlitStyle {
  ui::Blend blend = ui::Blend::Normal;
  ui::Color tint = ui::kWhite;
  /// A promise about the picture, which spares reading what lies under it.
  bool opaque = false;
};

/// Draws a picture smoothly where `place` carries its pixels. The clip must lie within the sheet.
void blit(PixelView sheet, Box clip, const Bitmap& picture, const ui::Matrix& place, BlitStyle style);

}  // namespace clew::desktop
