#include "games/dive/screen/pages/ending.hpp"

#include <array>

#include "games/dive/screen/world/actors.hpp"
#include "games/dive/screen/world/scatter.hpp"
#include "games/dive/screen/world/water.hpp"
#include "ui/draw/motion.hpp"
#include "ui/text/translate.hpp"

namespace clew::dive {

using namespace ui;

namespace {

// The picture is in metres, from the foot of the lighthouse.
constexpr Vec kLampRoom{0, -5.4F};
constexpr Vec kRaft{-4.3F, 0};
constexpr Color kLight = rgb(0xffe9a8);
constexpr float kHoistSeconds = 2.4F;

void drawNight(const Painter& paint, Rect view, float time) {
  paint.gradient({view.x, view.y, view.w, -view.y}, rgb(0x090c26), rgb(0x33407e));
  forSquares({view.x, view.y, view.w, -view.y}, 1.3F, [&](Vec at, core::Random& random) {
    const float twinkle = 0.55F + 0.35F * std::sin(time + between(random, 0, 2 * kPi));
    if (at.y < -1) paint.circle(at, between(random, 0.015F, 0.04F), kWhite.faded(twinkle));
  });
}

/// A beam that turns looks long from the side, and flares as it passes.
void drawBeams(const Painter& paint, float time) {
  const Painter light = paint.withBlend(Blend::Add).withOpacity(progress(time, kHoistSeconds, 0.8F));
  const float turn = std::cos((time - kEndingSeconds) * 0.7F);
  for (const float side : {-1.F, 1.F}) {
    // Wedges of growing length add up to a beam that fades.
    for (int wedge = 1; wedge <= 12; ++wedge) {
      const Vec end = kLampRoom + Vec{side * 2 * real(wedge) * turn, 0};
      const Vec spread{0, 0.13F * real(wedge)};
      light.fill(std::array{kLampRoom, end - spread, end + Vec{side * turn, 0}, end + spread},
                 kLight.faded(0.035F));
    }
  }
  light.glow(kLampRoom, 2.6F + 2 * (1 - std::abs(turn)), kLight.faded(0.9F));
}

/// The ship sails in from the right once the lamp is lit.
void drawShip(const Painter& paint, float time) {
  const float x = mix(20.F, 2.4F, easeOut(progress(time, kHoistSeconds - 1, 6)));
  const Painter ship = paint.with(Matrix::move({x, swell(x, time)}) * Matrix::rotate(0.04F * std::sin(time)) *
                                  Matrix::scale(0.55F));
  ship.line({0, 0}, {0, -3.3F}, 0.08F, rgb(0x5a3620));
  ship.fill(std::array<Vec, 3>{{{-0.1F, -3.1F}, {-0.1F, -0.8F}, {-1.6F, -0.8F}}}, rgb(0xfff1d4));
  ship.fill(std::array<Vec, 3>{{{0.1F, -2.8F}, {1.2F, -0.8F}, {0.1F, -0.8F}}}, rgb(0xd9d2e8));
  ship.fill(std::array<Vec, 4>{{{-1.9F, -0.65F}, {1.5F, -0.55F}, {1.1F, 0.3F}, {-1.2F, 0.3F}}},
            rgb(0xa2603a));
}

void drawPicture(const Painter& paint, Rect view, float time, const Progress& done) {
  drawNight(paint, view, time);
  paint.sprite("lighthouse", {0, -3.3F}, 7);
  const float hoisted = easeInOut(progress(time, 0.4F, kHoistSeconds - 0.4F));
  const Vec lamp = mix(kRaft + Vec{1, -0.9F}, kLampRoom, hoisted) - Vec{0, std::sin(hoisted * kPi)};
  paint.sprite("lamp", lamp, mix(1.2F, 0.85F, hoisted));
  drawBeams(paint, time);
  drawShip(paint, time);
  paint.gradient({view.x, 0, view.w, view.bottom()}, rgb(0x1c3a78), rgb(0x0b1430));
  drawWaves(paint, {view.x, -0.25F, view.w, 0.5F}, time);
  const float joy = progress(time, kHoistSeconds, 0.3F);
  drawCrab(paint, {kRaft + Vec{0, 0.6F * swell(kRaft.x, time)}, time, hoisted * 20, joy},
           std::vector<const char*>(static_cast<size_t>(std::min<int64_t>(done.pearls(), 3)), "pearl"));
  drawDiver(paint,
            {kRaft + Vec{2.6F, -0.05F - 0.4F * joy * std::abs(std::sin(time * 5))}, {}, -1, time * 8, time});
}

}  // namespace

std::string endingWords(const Progress& progress) {
  return tr(
      "Tonight every ship finds its way home. Pearls: {0} of {1}. Below the trench, the Abyss is waiting.",
      progress.pearls(), kSoloCaves * kPearlsADive);
}

void drawEnding(const Frame& frame, float time, const Progress& progress,
                const std::vector<Button>& buttons) {
  const theme::Scope night(theme::dark());
  const Rect screen = frame.screen;
  const float wordsHeight = frame.upright() ? 210 : 156;
  const float scale = std::min(screen.w / 10.5F, (screen.h - wordsHeight) / 8);
  const Vec foot{screen.centre().x + 1.9F * scale, screen.bottom() - wordsHeight - 0.7F * scale};
  const Matrix toScreen = Matrix::move(foot) * Matrix::scale(scale);
  drawPicture(frame.paint.with(toScreen), Matrix::scale(1 / scale)(screen.moved(foot * -1)), time, progress);

  const Frame words = frame.with(frame.paint.withOpacity(ui::progress(time, kHoistSeconds + 0.4F, 1)));
  Rect rest = Rect::around({screen.centre().x, screen.bottom() - wordsHeight / 2 - 6},
                           std::min(screen.w - 32, 560.F), wordsHeight - 14);
  label(words, tr("The light is back"), rest.cutTop(34, 4), {theme::kTitle, colors().accent, Align::Centre});
  paragraph(words, endingWords(progress), rest, {theme::kBody, colors().text, Align::Centre});
  if (time < kHoistSeconds + 0.4F) return;
  frame.tree.beginFocusScope("ending");
  const Rect row = rest.cutBottom(48);
  for (size_t i = 0; i < buttons.size(); ++i) button(words, row.column(i, buttons.size(), 10), buttons[i]);
}

}  // namespace clew::dive
