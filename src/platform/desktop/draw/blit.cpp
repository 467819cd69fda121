#include "platform/desktop/draw/blit.hpp"

#include <array>

#include "platform/desktop/draw/blending.hpp"

namespace clew::desktop {

using namespace ui;

namespace {

using Floats = float __attribute__((vector_size(16)));
using Integers = int32_t __attribute__((vector_size(16)));

/// Where four samples fall along one axis of a picture: between which pixels, and how far from the first.
struct Taps {
  Integers first;
  Integers second;
  Quad shares;
};

/// Samples outside the picture, and NaNs, are clamped to its edge.
Taps tapsAt(Floats at, int size) {
  const Floats last = Floats{} + real(size - 1);
  at -= 0.5F;
  at = at > 0 ? at : Floats{};
  at = at < last ? at : last;
  const Integers first = __builtin_convertvector(at, Integers);
  const Floats rest = at - __builtin_convertvector(first, Floats);
  return {first, first + ((first < size - 1) & 1),
          std::bit_cast<Quad>(__builtin_convertvector(rest * 256 + 0.5F, Integers))};
}

Quad gathered(const Pixel* pixels, Integers at) {
  return Quad{pixels[at[0]], pixels[at[1]], pixels[at[2]], pixels[at[3]]};
}

Floats centresFrom(int x) { return Floats{0.5F, 1.5F, 2.5F, 3.5F} + real(x); }

size_t quadsIn(int pixels) { return static_cast<size_t>(pixels + 3) / 4; }

/// Blends a source over a row, four pixels at a time. `source(i)` gives the i-th four.
template <class Source>
void paintRow(std::span<Pixel> row, const BlitStyle& style, const Source& source) {
  const auto paint = [row, source](const auto& combine) {
    size_t x = 0;
    for (; x + 4 <= row.size(); x += 4) storeQuad(&row[x], combine(loadQuad(&row[x]), source(x / 4)));
    if (x == row.size()) return;
    std::array<Pixel, 4> rest{};
    std::copy_n(&row[x], row.size() - x, rest.data());
    storeQuad(rest.data(), combine(loadQuad(rest.data()), source(x / 4)));
    std::copy_n(rest.data(), row.size() - x, &row[x]);
  };
  const bool plain = style.tint == kWhite;
  if (plain && style.opaque && style.blend == Blend::Normal)
    return paint([](Quad, Quad over) { return over; });
  const Quad tint = fourOf(premultiplied(style.tint));
  withBlend(style.blend, [&](auto blend) {
    if (plain) return paint([blend](Quad under, Quad over) { return blended<blend()>(under, over); });
    paint([blend, tint](Quad under, Quad over) { return blended<blend()>(under, product(over, tint)); });
  });
}

/// Draws a picture pixel for pixel, with no filtering.
void copy(PixelView sheet, Box box, const Bitmap& picture, Vec corner, const BlitStyle& style) {
  const auto width = static_cast<size_t>(box.width());
  for (int y = box.top; y < box.bottom; ++y) {
    const Pixel* row = picture.row(y - static_cast<int>(corner.y)) + (box.left - static_cast<int>(corner.x));
    std::array<Pixel, 4> rest{};
    std::copy_n(row + width / 4 * 4, width % 4, rest.data());
    paintRow(sheet.row(y, box.left, box.right), style,
             [row, width, &rest](size_t i) { return loadQuad(i < width / 4 ? row + 4 * i : rest.data()); });
  }
}

/// A picture's rows, resampled to another width. The last two are cached, since many screen
/// rows lie between them.
class WidenedRows {
 public:
  WidenedRows(const Bitmap& picture, Box box, const Matrix& place) : picture_(&picture) {
    taps_.reserve(quadsIn(box.width()));
    for (int x = box.left; x < box.right; x += 4)
      taps_.push_back(tapsAt((centresFrom(x) - place.origin.x) / place.xAxis.x, picture.width()));
    for (Row& row : rows_) row.pixels.resize(4 * taps_.size());
  }

  const Pixel* at(int y) {
    Row& row = rows_[static_cast<size_t>(y) % 2];
    if (row.y == y) return row.pixels.data();
    row.y = y;
    const Pixel* source = picture_->row(y);
    Pixel* next = row.pixels.data();
    for (const Taps& taps : taps_) {
      storeQuad(next, mixed(gathered(source, taps.first), gathered(source, taps.second), taps.shares));
      next += 4;
    }
    return row.pixels.data();
  }

 private:
  struct Row {
    int y = -1;
    std::vector<Pixel> pixels;
  };

  const Bitmap* picture_;
  std::vector<Taps> taps_;
  std::array<Row, 2> rows_;
};

/// Draws a picture that is scaled but not rotated, so the two axes can be filtered one after the other.
void stretch(PixelView sheet, Box box, const Bitmap& picture, const Matrix& place, const BlitStyle& style) {
  WidenedRows rows(picture, box, place);
  for (int y = box.top; y < box.bottom; ++y) {
    const Taps taps = tapsAt((centresFrom(y) - place.origin.y) / place.yAxis.y, picture.height());
    const Pixel* above = rows.at(taps.first[0]);
    const Pixel* below = rows.at(taps.second[0]);
    const Quad shares = fourOf(taps.shares[0]);
    paintRow(sheet.row(y, box.left, box.right), style,
             [=](size_t i) { return mixed(loadQuad(above + 4 * i), loadQuad(below + 4 * i), shares); });
  }
}

Quad sampled(const Bitmap& picture, Floats x, Floats y) {
  const Taps across = tapsAt(x, picture.width());
  const Taps down = tapsAt(y, picture.height());
  const auto along = [&](Integers row) {
    const Integers start = row * picture.width();
    return mixed(gathered(picture.row(0), start + across.first),
                 gathered(picture.row(0), start + across.second), across.shares);
  };
  return mixed(along(down.first), along(down.second), down.shares);
}

/// The pixels of a row for which `start + step * x` lies between zero and `size`.
Box narrowed(Box row, float start, float step, int size) {
  if (step == 0) return start >= 0 && start < real(size) ? row : Box{};
  const float enters = -start / step;
  const float leaves = (real(size) - start) / step;
  return row.within({std::min(enters, leaves), -INFINITY}, {std::max(enters, leaves), INFINITY});
}

/// Draws a picture at any angle.
void warp(PixelView sheet, Box box, const Bitmap& picture, const Matrix& place, const BlitStyle& style) {
  const float area = cross(place.xAxis, place.yAxis);
  if (!std::isnormal(area)) return;
  const Matrix back = Matrix{Vec{place.yAxis.y, -place.xAxis.y} * (1 / area),
                             Vec{-place.yAxis.x, place.xAxis.x} * (1 / area)} *
                      Matrix::move(place.origin * -1);
  const Vec step = back.xAxis;
  for (int y = box.top; y < box.bottom; ++y) {
    const Vec start = back(Vec{0, real(y) + 0.5F});
    const Box row =
        narrowed(narrowed(box, start.x, step.x, picture.width()), start.y, step.y, picture.height());
    if (row.empty()) continue;
    paintRow(sheet.row(y, row.left, row.right), style, [&](size_t i) {
      const Floats x = centresFrom(row.left + 4 * static_cast<int>(i));
      return sampled(picture, start.x + step.x * x, start.y + step.y * x);
    });
  }
}

}  // namespace

void blit(PixelView sheet, Box clip, const Bitmap& picture, const Matrix& place, BlitStyle style) {
  const Vec size{real(picture.width()), real(picture.height())};
  const Box box =
      clip.around(std::array{place.origin, place(Vec{size.x, 0}), place(size), place(Vec{0, size.y})});
  if (box.empty() || picture.empty()) return;
  if (place.xAxis.y != 0 || place.yAxis.x != 0) return warp(sheet, box, picture, place, style);

  const Box covered = box.within(place(Rect{0, 0, size.x, size.y}));
  if (covered.empty()) return;
  const Vec corner{std::round(place.origin.x), std::round(place.origin.y)};
  if (place.xAxis.x == 1 && place.yAxis.y == 1 && place.origin == corner)
    return copy(sheet, covered, picture, corner, style);
  stretch(sheet, covered, picture, place, style);
}

}  // namespace clew::desktop
