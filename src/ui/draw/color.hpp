#pragma once

#include <algorithm>
#include <cstdint>

namespace clew::ui {

/// sRGB, with alpha that is not premultiplied.
struct Color {
  uint8_t r = 0;
  uint8_t g = 0;
  uint8_t b = 0;
  uint8_t a = 255;

  friend bool operator==(Color, Color) = default;

  /// With its alpha multiplied by `opacity`.
  constexpr Color faded(float opacity) const {
    return {r, g, b, static_cast<uint8_t>(static_cast<float>(a) * std::clamp(opacity, 0.F, 1.F))};
  }
};

constexpr Color rgb(uint32_t hex) {
  return {static_cast<uint8_t>(hex >> 16), static_cast<uint8_t>(hex >> 8), static_cast<uint8_t>(hex)};
}

constexpr Color mix(Color from, Color to, float share) {
  const auto channel = [share](float a, float b) {
    return static_cast<uint8_t>(a + (b - a) * std::clamp(share, 0.F, 1.F));
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

/// The ratio that WCAG defines, from 1 to 21.
float contrast(Color a, Color b);

constexpr Color kWhite = rgb(0xffffff);
constexpr Color kBlack = rgb(0x000000);

}  // namespace clew::ui
