#include "games/dive/screen/world/lighting.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr int kLightLayer = 1;
constexpr float kGrain = 0.11F;
constexpr float kReach = 11;
constexpr float kDaylightDepth = 9;

constexpr Color kLamplight = rgb(0xfff2cf);

/// Closes a stretch of edges into its shadow. The far side is an arc, so that it never cuts the near one.
std::vector<Vec> closeShadow(std::vector<Vec> stretch, Vec lamp, float reach) {
  float far = reach;
  float sweep = 0;
  for (size_t i = 0; i < stretch.size(); ++i) {
    const Vec ray = stretch[i] - lamp;
    far = std::max(far, length(ray));
    if (i > 0) sweep += std::atan2(cross(ray, stretch[i - 1] - lamp), dot(ray, stretch[i - 1] - lamp));
  }
  const float start = angleOf(stretch.back() - lamp);
  const int pieces = 1 + static_cast<int>(std::abs(sweep) / 0.5F);
  for (int i = 0; i <= pieces; ++i)
    stretch.push_back(lamp + polar(start + sweep * real(i) / real(pieces), far * 1.1F));
  return stretch;
}

/// Draws a shadow with a soft edge, which also hides the jagged pixels of the coarse light layer.
void drawShadow(const Painter& paint, std::vector<Vec> outline, Color gloom) {
  paint.fill(outline, gloom);
  outline.push_back(outline.front());
  paint.stroke(outline, 2.6F * kGrain, gloom.faded(0.5F));
}

bool withinReach(Vec a, Vec b, Vec lamp, float reach) {
  const float along = std::clamp(dot(lamp - a, b - a) / dot(b - a, b - a), 0.F, 1.F);
  return length(mix(a, b, along) - lamp) < reach;
}

}  // namespace

std::vector<std::vector<Vec>> shadowsOf(const Seabed::Rock& rock, Vec lamp, float reach) {
  const std::vector<Vec>& outline = rock.outline;
  const auto corner = [&](size_t i) { return outline[i % outline.size()]; };
  const auto casts = [&](size_t i) {
    return cross(corner(i + 1) - corner(i), lamp - corner(i)) > 0 &&
           withinReach(corner(i), corner(i + 1), lamp, reach);
  };
  // Starting on an edge that casts nothing keeps each stretch in one piece, with no seam of light.
  size_t first = 0;
  while (first < outline.size() && casts(first)) ++first;
  std::vector<std::vector<Vec>> shadows;
  std::vector<Vec> stretch;
  for (size_t i = first + 1; i <= first + outline.size(); ++i) {
    if (casts(i)) {
      stretch.push_back(corner(i));
    } else if (!stretch.empty()) {
      stretch.push_back(corner(i));
      shadows.push_back(closeShadow(std::move(stretch), lamp, reach));
      stretch = {};
    }
  }
  return shadows;
}

Color gloomAt(float depth, float brightness) {
  const float light = brightness * brightness * 0.62F + 0.16F * std::exp(-std::max(depth, 0.F) / 28);
  return mix(rgb(0x070a16), rgb(0xb4c4f0), light);
}

void drawDarkness(const Painter& paint, Rect view, const Seabed& seabed, const Lights& lights) {
  const Color gloom = gloomAt(lights.lamp.y - lights.surface, lights.brightness);
  paint.paintLayer(kLightLayer, view, kGrain, gloom, [&](const Painter& layer) {
    const Painter light = layer.withBlend(Blend::Add);
    const Painter lamp = light.with(Matrix::move(lights.lamp) * Matrix::rotate(lights.beam) *
                                    Matrix::scale(lights.lampStrength));
    lamp.glow({}, 8.5F, kLamplight.faded(0.85F));
    lamp.with(Matrix::scale(1, 0.5F)).glow({4.2F, 0}, kReach - 4.2F, kLamplight.faded(0.8F));
    const auto castShadows = [&](const Seabed::Rock& rock) {
      if (!rock.bounds.overlaps(Rect::around(lights.lamp, 2 * kReach, 2 * kReach))) return;
      for (const std::vector<Vec>& shadow : shadowsOf(rock, lights.lamp, kReach))
        drawShadow(layer, shadow, gloom);
    };
    for (const Seabed::Rock& rock : seabed.rocks()) castShadows(rock);
    for (const Seabed::Rock* solid : lights.solids) castShadows(*solid);
    for (const Glow& glow : lights.glows) light.glow(glow.at, glow.radius, glow.color);

    const Painter day = light.withOpacity(lights.daylight);
    day.gradient({view.x, lights.surface, view.w, kDaylightDepth / 3}, rgb(0xe6e0cc), rgb(0x60788c));
    day.gradient({view.x, lights.surface + kDaylightDepth / 3, view.w, kDaylightDepth * 2 / 3}, rgb(0x60788c),
                 kBlack);
    if (view.y < lights.surface) layer.rect({view.x, view.y, view.w, lights.surface - view.y}, kWhite);
  });
  paint.withBlend(Blend::Multiply).showLayer(kLightLayer, view);
}

}  // namespace clew::dive
