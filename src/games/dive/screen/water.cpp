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

/// The part of a shade from `top` to `bottom` that lies in the view.
void drawShade(const Painter& paint, Rect view, float top, float bottom, Color from, Color to) {
  const Rect part = view.intersection({view.x, top, view.w, bottom - top});
  const auto shade = [&](float y) { return mix(from, to, (y - top) / (bottom - top)); };
  if (part.h > 0) paint.gradient(part, shade(part.y), shade(part.bottom()));
}

}  // namespace

float swell(float x, float time) {
  return 0.06F * std::sin(x * 1.1F + time * 1.5F) + 0.03F * std::sin(x * 2.7F - time * 2.1F);
}

void drawBackdrop(const Painter& paint, Rect view, Vec sun, float surface) {
  view = view.inset(-0.1F);  // so that rounding leaves no edge bare
  constexpr Color kHighSky = rgb(0x2a2a66);
  constexpr Color kSky = rgb(0x7a4f96);
  constexpr float kFar = 5000;
  drawShade(paint, view, surface - kFar, surface - 7, kHighSky, kHighSky);
  drawShade(paint, view, surface - 7, surface - 3.2F, kHighSky, kSky);
  drawShade(paint, view, surface - 3.2F, surface, kSky, rgb(0xffb37a));
  paint.glow(sun, 3.4F, rgb(0xffe3a0).faded(0.7F));
  paint.circle(sun, 0.95F, rgb(0xfff1c4));
  drawShade(paint, view, surface, surface + kShadeDepth, kShallow, kDeep);
  drawShade(paint, view, surface + kShadeDepth, surface + kFar, kDeep, kDeep);
  forSquares({view.x - 1, 0, view.w + 4, 0}, 3.4F, [&](Vec at, core::Random& random) {
    const float width = between(random, 0.3F, 0.9F);
    paint.fill(
        std::array{Vec{at.x, surface}, Vec{at.x + width, surface}, Vec{at.x - 2.4F, surface + 5 + 4 * width}},
        kWhite.faded(0.07F));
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
