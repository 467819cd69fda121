#include "games/dive/screen/world/water.hpp"

#include <array>

#include "games/dive/screen/world/scatter.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr float kShadeDepth = 12;
/// The lighthouse's position relative to the raft.
constexpr Vec kLighthouse{-5.2F, -1.6F};

/// Draws the part of a gradient from `top` to `bottom` that lies in the view.
void drawShade(const Painter& paint, Rect view, float top, float bottom, Color from, Color to) {
  const Rect part = view.intersection({view.x, top, view.w, bottom - top});
  const auto shade = [&](float y) { return mix(from, to, (y - top) / (bottom - top)); };
  if (part.h > 0) paint.gradient(part, shade(part.y), shade(part.bottom()));
}

/// The cave's far wall, in shapes too faint to be taken for anything in the way.
void drawFarRocks(const Painter& paint, Rect view, float top, const Biome& biome) {
  forSquares(view.inset(-2.4F), 3.3F, [&](Vec at, core::Random& random) {
    if (at.y < top + 1) return;
    const float radius = between(random, 0.7F, 1.9F);
    std::array<Vec, 7> outline;
    for (size_t i = 0; i < outline.size(); ++i) {
      const float angle = (real(i) + between(random, 0, 0.6F)) * 2 * kPi / outline.size();
      const Vec spoke = polar(angle, radius * between(random, 0.8F, 1));
      outline[i] = at + Vec{spoke.x * 1.2F, spoke.y * 0.8F};
    }
    paint.fill(outline, mix(biome.deepWater, kBlack, between(random, 0.04F, 0.13F)));
  });
}

}  // namespace

float swell(float x, float time) {
  return 0.06F * std::sin(x * 1.1F + time * 1.5F) + 0.03F * std::sin(x * 2.7F - time * 2.1F);
}

void drawBackdrop(const Painter& paint, Rect view, Vec raft, const Biome& biome) {
  view = view.inset(-0.1F);  // so that rounding leaves no edge bare
  constexpr float kFar = 9000;
  const float surface = raft.y;
  const Biome::Sky& sky = biome.sky;
  const Vec sun = raft + Vec{4.2F, -sky.sunHeight};
  drawShade(paint, view, surface - kFar, surface - 7, sky.high, sky.high);
  drawShade(paint, view, surface - 7, surface - 3.2F, sky.high, sky.middle);
  drawShade(paint, view, surface - 3.2F, surface, sky.middle, sky.low);
  if (view.y < surface) {
    paint.glow(sun, 3.4F, rgb(0xffe3a0).faded(0.7F * sky.daylight));
    paint.circle(sun, 0.5F + 0.4F * sky.daylight, rgb(0xfff1c4));
    paint.sprite("lighthouse", raft + kLighthouse, 3.4F, kWhite.faded(0.75F));
  }
  drawShade(paint, view, surface, surface + kShadeDepth, biome.shallowWater, biome.deepWater);
  drawShade(paint, view, surface + kShadeDepth, surface + kFar, biome.deepWater, biome.deepWater);
  drawFarRocks(paint, view, surface + kShadeDepth, biome);
  if (view.y > surface + 9) return;
  forSquares({view.x - 1, 0, view.w + 4, 0}, 3.4F, [&](Vec at, core::Random& random) {
    const float width = between(random, 0.3F, 0.9F);
    paint.fill(
        std::array{Vec{at.x, surface}, Vec{at.x + width, surface}, Vec{at.x - 2.4F, surface + 5 + 4 * width}},
        kWhite.faded(0.08F * sky.daylight));
  });
}

void drawBeacon(const Painter& paint, Vec raft, float time) {
  const Vec lamp = raft + kLighthouse - Vec{0, 1.02F};
  paint.circle(lamp, 0.17F, rgb(0xfff6d0));
  paint.withBlend(Blend::Add).glow(lamp, 1.2F + 0.4F * std::sin(time * 1.4F), rgb(0xffe9a8));
}

void drawSwimmers(const DrawContext& context, Vec diver) {
  const Biome::Swimmer& kind = biomeOf(*context.state.cave).swimmer;
  const float time = context.time;
  forSquares(context.view.inset(-5), 7, [&](Vec home, core::Random& random) {
    // A shoal appears only where its whole path is open water.
    const auto isOpen = [&](float dy) {
      return context.state.world().clear(toPoint(home + Vec{-3, dy}), toPoint(home + Vec{3, dy}));
    };
    if (home.y < metres(context.state.cave->surface()) + 2.5F || !isOpen(-0.9F) || !isOpen(0.9F)) return;
    const float phase = between(random, 0, 2 * kPi) + time * between(random, 0.25F, 0.4F);
    for (int i = 0; i < kind.shoal; ++i) {
      const float own = phase + between(random, -0.35F, 0.35F);
      Vec at = home + Vec{2.4F * std::sin(own), 0.25F * std::sin(own * 3) + between(random, -0.55F, 0.55F)};
      const Vec away = at - diver;
      at += away * (1.6F * std::exp(-dot(away, away) / 3));
      // It narrows to nothing as it turns round.
      const float facing = std::clamp(std::cos(own) * 6, -1.F, 1.F);
      if (std::abs(facing) < 0.1F) continue;
      context.paint
          .with(Matrix::move(at) *
                Matrix::scale(facing, 1 + 0.06F * std::sin(time * 4 / kind.size + real(i))))
          .sprite(kind.art, {}, kind.size, kWhite.faded(0.8F));
    }
  });
}

void drawSpecks(const Painter& paint, Rect view, float surface, float time) {
  forSquares(view.inset(-0.5F), 1.9F, [&](Vec at, core::Random& random) {
    const float phase = between(random, 0, 2 * kPi);
    at += Vec{std::sin(time * 0.31F + phase), std::cos(time * 0.23F + phase * 2)} * 0.45F;
    const float size = between(random, 0.035F, 0.075F);
    if (at.y > surface + 0.3F) paint.rect(Rect::around(at, size, size), rgb(0xd8f4ff).faded(0.55F));
  });
}

void drawWaves(const Painter& paint, Rect span, float time) {
  constexpr float kStep = 0.4F;
  std::vector<Vec> crest;
  for (int i = 0; real(i - 2) * kStep < span.w; ++i) {
    const float x = std::clamp((std::floor(span.x / kStep) + real(i)) * kStep, span.x, span.right());
    crest.push_back({x, span.centre().y + swell(x, time)});
  }
  paint.stroke(crest, 0.22F, rgb(0x6fd6e4));
  paint.with(Matrix::move({0, -0.09F})).stroke(crest, 0.06F, rgb(0xf2fdff));
}

}  // namespace clew::dive
