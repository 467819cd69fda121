#include "games/dive/screen/water.hpp"

#include <array>

#include "ui/particles.hpp"

namespace clew::dive {

using namespace ui;

namespace {

constexpr Color kShallow = rgb(0x2aa9c4);
constexpr Color kDeep = rgb(0x1b6296);
constexpr float kShadeDepth = 12;

/// Calls `draw` for each square of an endless grid that touches the view, with chance that is that square's
/// own.
template <class Draw>
void forSquares(Rect view, float side, Draw draw) {
  const auto index = [side](float coordinate) { return static_cast<int>(std::floor(coordinate / side)); };
  for (int row = index(view.y); row <= index(view.bottom()); ++row) {
    for (int column = index(view.x); column <= index(view.right()); ++column) {
      core::Random random(static_cast<uint64_t>(int64_t{row} * 100'003 + column), core::Stream::Decoration);
      const float x = real(column) + between(random, 0, 1);
      draw(Vec{x, real(row) + between(random, 0, 1)} * side, random);
    }
  }
}

void drawSky(const Painter& paint, Rect view, float surface) {
  constexpr float kGlowHeight = 3.2F;
  if (view.y < surface - kGlowHeight)
    paint.gradient({view.x, view.y, view.w, surface - kGlowHeight - view.y}, rgb(0x2a2a66), rgb(0x7a4f96));
  paint.gradient({view.x, surface - kGlowHeight, view.w, kGlowHeight + 0.2F}, rgb(0x7a4f96), rgb(0xffb37a));
  // The sun is far away, so it keeps its place on the screen.
  const Vec sun{view.x + view.w * 0.72F, surface - 0.25F};
  const Painter above = paint.withClip({view.x, view.y, view.w, surface - view.y});
  above.glow(sun, 3.4F, rgb(0xffe3a0).faded(0.7F));
  above.circle(sun, 0.95F, rgb(0xfff1c4));
}

}  // namespace

float swell(float x, float time) {
  return 0.06F * std::sin(x * 1.1F + time * 1.5F) + 0.03F * std::sin(x * 2.7F - time * 2.1F);
}

void drawBackdrop(const Painter& paint, Rect view, float surface, float time) {
  if (view.y < surface) drawSky(paint, view, surface);
  const Rect shaded = view.intersection({view.x, surface, view.w, kShadeDepth});
  const auto shade = [&](float y) { return mix(kShallow, kDeep, (y - surface) / kShadeDepth); };
  if (shaded.h > 0) paint.gradient(shaded, shade(shaded.y), shade(shaded.bottom()));
  paint.rect(view.intersection({view.x, surface + kShadeDepth, view.w, 1e4F}), kDeep);

  if (view.y < surface + 7) {
    forSquares({view.x - 3, 0, view.w + 6, 0}, 3.4F, [&](Vec at, core::Random& random) {
      const float phase = between(random, 0, 2 * kPi);
      const float width = between(random, 0.3F, 0.9F);
      const float x = at.x + 0.3F * std::sin(time * 0.4F + phase);
      paint.fill(std::array{Vec{x, surface}, Vec{x + width, surface}, Vec{x - 2.4F, surface + 5 + 4 * width}},
                 kWhite.faded(0.06F + 0.03F * std::sin(time * 0.7F + phase)));
    });
  }
  forSquares(view.inset(-0.5F), 1.9F, [&](Vec at, core::Random& random) {
    const float phase = between(random, 0, 2 * kPi);
    at += Vec{std::sin(time * 0.31F + phase), std::cos(time * 0.23F + phase * 2)} * 0.45F;
    const float size = between(random, 0.035F, 0.075F);
    if (at.y > surface + 0.3F) paint.rect(Rect::around(at, size, size), rgb(0xd8f4ff).faded(0.55F));
  });
}

void drawWaves(const Painter& paint, Rect view, float surface, float time) {
  if (view.y > surface + 0.5F) return;
  constexpr float kStep = 0.3F;
  std::vector<Vec> crest;
  for (int i = 0; real(i - 2) * kStep < view.w; ++i) {
    const float x = (std::floor(view.x / kStep) + real(i)) * kStep;
    crest.push_back({x, surface + swell(x, time)});
  }
  paint.stroke(crest, 0.22F, rgb(0x6fd6e4));
  paint.with(Matrix::move({0, -0.09F})).stroke(crest, 0.06F, rgb(0xf2fdff));
}

}  // namespace clew::dive
