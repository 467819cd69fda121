#include "platform/desktop/draw/cpu_canvas.hpp"

#include "platform/desktop/draw/blending.hpp"
#include "platform/desktop/draw/blit.hpp"
#include "platform/desktop/draw/pictures.hpp"
#include "platform/desktop/draw/stroke_outline.hpp"

namespace clew::desktop {

using namespace ui;

namespace {

Bitmap bitmapOf(SDL_Surface& surface) {
  const Surface source(require(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0)));
  Bitmap bitmap(source->w, source->h);
  SDL_PremultiplyAlpha(source->w, source->h, SDL_PIXELFORMAT_ARGB8888, source->pixels, source->pitch,
                       SDL_PIXELFORMAT_ARGB8888, bitmap.sheet().pixels, source->w * int{sizeof(Pixel)});
  return bitmap;
}

/// The transform that maps a picture's pixels onto a rectangle.
Matrix fitting(const Bitmap& picture, Rect rect) {
  return Matrix::move(rect.corner()) *
         Matrix::scale(rect.w / real(picture.width()), rect.h / real(picture.height()));
}

}  // namespace

void CpuCanvas::beginFrame(PixelView screen) {
  screen_ = screen;
  aimAt(screen);
}

void CpuCanvas::aimAt(PixelView target) {
  target_ = target;
  clip_ = target.box();
}

void CpuCanvas::fill(std::span<const Vec> outline, Color color) {
  const Quad paint = fourOf(premultiplied(color));
  withBlend(blend_, [&](auto blend) {
    coverage_.scan(outline, clip_, [blend, paint, target = target_](int y, int left, int right, int alpha) {
      fillRow<blend()>(target.row(y, left, right), scaled(paint, fourOf(static_cast<Pixel>(alpha))));
    });
  });
}

void CpuCanvas::stroke(std::span<const Vec> line, float width, Color color) {
  if (width > 0) fill(strokeOutline(line, width), color);
}

void CpuCanvas::gradient(Rect rect, Color top, Color bottom) {
  const Box box = clip_.within(rect);
  if (box.empty()) return;
  withBlend(blend_, [&, target = target_](auto blend) {
    Quad paint = fourOf(premultiplied(top));
    for (int y = box.top; y < box.bottom; ++y) {
      if (top != bottom) paint = fourOf(premultiplied(mix(top, bottom, (real(y) + 0.5F - rect.y) / rect.h)));
      fillRow<blend()>(target.row(y, box.left, box.right), paint);
    }
  });
}

void CpuCanvas::sprite(std::string_view name, int pixels, const Matrix& place, Color tint) {
  Bitmap& picture = sprites_[{std::string(name), pixels}];
  if (picture.empty()) picture = bitmapOf(*renderPicture(name, pixels));
  blit(target_, clip_, picture, place * fitting(picture, {0, 0, 1, 1}), {blend_, tint});
}

void CpuCanvas::text(std::string_view line, int pixels, bool bold, const Matrix& place, Color color) {
  if (const auto* set = typesetter_.render(line, pixels, bold, bitmapOf))
    blit(target_, clip_, set->picture, place * fitting(set->picture, set->rect), {blend_, color});
}

void CpuCanvas::beginLayer(int id, int width, int height, Color background) {
  Bitmap& layer = layers_[id];
  if (layer.width() != width || layer.height() != height) layer = Bitmap(width, height);
  aimAt(layer.sheet());
  background.a = 255;
  for (int y = 0; y < height; ++y)
    fillRow<Blend::Normal>(target_.row(y, 0, width), fourOf(premultiplied(background)));
}

void CpuCanvas::drawLayer(int id, Rect rect) {
  const Bitmap& layer = layers_.at(id);
  blit(target_, clip_, layer, fitting(layer, rect), {.blend = blend_, .opaque = true});
}

}  // namespace clew::desktop
