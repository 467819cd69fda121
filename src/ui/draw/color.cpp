#include "ui/draw/color.hpp"

#include <cmath>

namespace clew::ui {
namespace {

float linear(uint8_t channel) {
  const float value = static_cast<float>(channel) / 255;
  return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
}

float luminance(Color color) {
  return 0.2126F * linear(color.r) + 0.7152F * linear(color.g) + 0.0722F * linear(color.b);
}

}  // namespace

float contrast(Color a, Color b) {
  const float ratio = (luminance(a) + 0.05F) / (luminance(b) + 0.05F);
  return std::max(ratio, 1 / ratio);
}

}  // namespace clew::ui
