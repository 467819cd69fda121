#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ui/draw/color.hpp"
#include "ui/draw/geometry.hpp"

namespace clew::desktop {

/// 0xAARRGGBB, with alpha premultiplied.
using Pixel = uint32_t;

constexpr Pixel premultiplied(ui::Color color) {
  const auto channel = [color](Pixel value) { return (value * color.a + 127) / 255; };
  return Pixel{color.a} << 24 | channel(color.r) << 16 | channel(color.g) << 8 | channel(color.b);
}

/// A rectangle of whole pixels. `right` and `bottom` are exclusive.
struct Box {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  bool empty() const { return right <= left || bottom <= top; }

  /// Those of its pixels whose centres lie between two corners, which may be any distance away.
  Box within(ui::Vec from, ui::Vec to) const {
    const auto edge = [](float at, int least, int most) {
      return at > ui::real(least) ? static_cast<int>(std::ceil(std::min(at, ui::real(most)) - 0.5F)) : least;
    };
    return {edge(from.x, left, right), edge(from.y, top, bottom), edge(to.x, left, right),
            edge(to.y, top, bottom)};
  }
  Box within(ui::Rect rect) const { return within(rect.corner(), {rect.right(), rect.bottom()}); }
  /// Those of its pixels that a shape with these corners may touch. None, if a corner is not finite.
  Box around(std::span<const ui::Vec> corners) const {
    ui::Vec from{INFINITY, INFINITY};
    ui::Vec to = from * -1;
    for (const ui::Vec at : corners) {
      if (!std::isfinite(at.x) || !std::isfinite(at.y)) return {};
      from = {std::min(from.x, at.x), std::min(from.y, at.y)};
      to = {std::max(to.x, at.x), std::max(to.y, at.y)};
    }
    return within(from - ui::Vec{0.5F, 0.5F}, to + ui::Vec{0.5F, 0.5F});
  }
};

/// A non-owning view of pixels to paint on.
struct PixelView {
  Pixel* pixels = nullptr;
  int width = 0;
  int height = 0;
  /// Pixels from one row to the next.
  ptrdiff_t pitch = 0;

  Box box() const { return {0, 0, width, height}; }
  std::span<Pixel> row(int y, int left, int right) const {
    return {pixels + y * pitch + left, static_cast<size_t>(right - left)};
  }
};

class Bitmap {
 public:
  Bitmap() = default;
  Bitmap(int width, int height)
      : width_(width), height_(height), pixels_(static_cast<size_t>(width) * static_cast<size_t>(height)) {}

  int width() const { return width_; }
  int height() const { return height_; }
  bool empty() const { return pixels_.empty(); }
  const Pixel* row(int y) const { return pixels_.data() + ptrdiff_t{y} * width_; }
  PixelView sheet() { return {pixels_.data(), width_, height_, width_}; }

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Pixel> pixels_;
};

}  // namespace clew::desktop
