#pragma once

#include "platform/desktop/draw/bitmap.hpp"
#include "ui/draw/canvas.hpp"

namespace clew::desktop {

struct BlitStyle {
  ui::Blend blend = ui::Blend::Normal;
  ui::Color tint = ui::kWhite;
  /// Set this if the picture has no transparency, so that the pixels under it need not be read.
  bool opaque = false;
};

/// Draws a picture with bilinear filtering. `place` maps its pixels to the sheet's, and the clip must lie
/// within the sheet.
void blit(PixelView sheet, Box clip, const Bitmap& picture, const ui::Matrix& place, BlitStyle style);

}  // namespace clew::desktop
