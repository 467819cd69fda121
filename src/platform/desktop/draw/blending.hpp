#pragma once

#include <bit>
#include <cstring>

#include "platform/desktop/draw/bitmap.hpp"
#include "ui/draw/canvas.hpp"

namespace clew::desktop {

/// Four pixels in one register, on any processor that has vectors.
using Quad = Pixel __attribute__((vector_size(16)));
/// Two channels of each of four pixels, in 16 bits each to leave room for multiplying.
using Lanes = uint16_t __attribute__((vector_size(16)));

inline Quad fourOf(Pixel pixel) { return Quad{} + pixel; }

inline Quad loadQuad(const Pixel* pixels) {
  Quad quad;
  std::memcpy(&quad, pixels, sizeof quad);
  return quad;
}

inline void storeQuad(Pixel* pixels, Quad quad) { std::memcpy(pixels, &quad, sizeof quad); }

inline Lanes evenChannels(Quad quad) { return std::bit_cast<Lanes>(quad) & 255; }

inline Lanes oddChannels(Quad quad) { return std::bit_cast<Lanes>(quad) >> 8; }

/// Repeats each pixel's number in both of that pixel's lanes.
inline Lanes perPixel(Quad numbers) { return std::bit_cast<Lanes>(numbers | numbers << 16); }

/// Packs even and odd channels back into pixels, dividing each by 256.
inline Quad joined(Lanes even, Lanes odd) { return std::bit_cast<Quad>(even >> 8 | (odd & 0xff00)); }

/// Each channel times a factor, where 255 stands for one.
inline Quad scaled(Quad quad, Lanes evenFactors, Lanes oddFactors) {
  const Lanes even = evenChannels(quad) * evenFactors + 128;
  const Lanes odd = oddChannels(quad) * oddFactors + 128;
  return joined(even + (even >> 8), odd + (odd >> 8));
}

inline Quad scaled(Quad quad, Quad factors) { return scaled(quad, perPixel(factors), perPixel(factors)); }

inline Quad product(Quad a, Quad b) { return scaled(a, evenChannels(b), oddChannels(b)); }

/// Interpolates each pixel, by a share from 0 to 256.
inline Quad mixed(Quad from, Quad to, Quad shares) {
  const Lanes share = perPixel(shares);
  const auto between = [share](Lanes a, Lanes b) { return (a << 8) + (b - a) * share + 128; };
  return joined(between(evenChannels(from), evenChannels(to)), between(oddChannels(from), oddChannels(to)));
}

template <ui::Blend blend>
Quad blended(Quad under, Quad over) {
  if constexpr (blend == ui::Blend::Normal) {
    return over + scaled(under, ~over >> 24);
  } else if constexpr (blend == ui::Blend::Add) {
    using Bytes = uint8_t __attribute__((vector_size(16)));
    const auto room = std::bit_cast<Bytes>(~under);
    const auto light = std::bit_cast<Bytes>(over);
    return under + std::bit_cast<Quad>(light < room ? light : room);
  } else {
    return product(under, over);
  }
}

/// Calls `work` with the blend as a constant, so that no loop inside it has to choose.
template <class Work>
void withBlend(ui::Blend blend, const Work& work) {
  using enum ui::Blend;
  if (blend == Normal) work(std::integral_constant<ui::Blend, Normal>());
  if (blend == Add) work(std::integral_constant<ui::Blend, Add>());
  if (blend == Multiply) work(std::integral_constant<ui::Blend, Multiply>());
}

/// Blends one colour over a row. `color` holds it four times.
template <ui::Blend blend>
inline void fillRow(std::span<Pixel> row, Quad color) {
  size_t x = 0;
  if (blend == ui::Blend::Normal && color[0] >> 24 == 255) {
    for (; x + 4 <= row.size(); x += 4) storeQuad(&row[x], color);
  }
  for (; x + 4 <= row.size(); x += 4) storeQuad(&row[x], blended<blend>(loadQuad(&row[x]), color));
  for (; x < row.size(); ++x) row[x] = blended<blend>(Quad{row[x]}, color)[0];
}

}  // namespace clew::desktop
