#include "platform/desktop/draw/cpu_canvas.hpp"

#include <rapidcheck.h>

#include <array>
#include <numeric>

#include "platform/desktop/draw/blit.hpp"
#include "platform/desktop/draw/triangulate.hpp"
#include "support/checks.hpp"

namespace clew::desktop {
namespace {

using namespace ui;
using Points = std::vector<Vec>;

constexpr int kWidth = 131;  // more than two words of cells, and no whole number of vectors
constexpr int kHeight = 100;
constexpr Rect kScreen{0, 0, kWidth, kHeight};

Points cornersOf(Rect r) {
  return {r.corner(), {r.right(), r.y}, {r.right(), r.bottom()}, {r.x, r.bottom()}};
}

/// A canvas on a screen of one colour.
struct Easel {
  explicit Easel(Color background = kBlack) {
    canvas.beginFrame(screen.sheet());
    canvas.gradient(kScreen, background, background);
  }

  Pixel at(int x, int y) const { return screen.row(y)[x]; }
  int blue(int x, int y) const { return static_cast<int>(at(x, y) & 255); }

  /// How many pixels' worth of white lie in an area.
  float ink(Rect area = kScreen) const {
    const Box box = Box{0, 0, kWidth, kHeight}.within(area);
    int total = 0;
    for (int y = box.top; y < box.bottom; ++y) {
      for (int x = box.left; x < box.right; ++x) total += blue(x, y);
    }
    return real(total) / 255;
  }

  Bitmap screen{kWidth, kHeight};
  CpuCanvas canvas;
};

/// The largest gap in blue between the screen and what is expected of each pixel.
template <class Expected>
float worstError(const Easel& easel, const Expected& expected) {
  float worst = 0;
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x)
      worst = std::max(worst, std::abs(real(easel.blue(x, y)) - real(expected(x, y))));
  }
  return worst;
}

/// Points of the screen and of a margin round it.
Points scattered(const std::vector<std::pair<uint8_t, uint8_t>>& numbers) {
  Points points;
  points.reserve(numbers.size());
  for (const auto& [x, y] : numbers) points.push_back({real(x) * 0.7F - 20, real(y) * 0.55F - 20});
  return points;
}

Points star(std::vector<uint8_t> radii, bool clockwise) {
  radii.insert(radii.end(), {9, 250, 9, 250});
  Points outline;
  outline.reserve(radii.size());
  for (const uint8_t radius : radii) {
    const float angle = real(outline.size()) * (clockwise ? 2 : -2) * kPi / real(radii.size());
    outline.push_back(kScreen.centre() + polar(angle, 3 + real(radius) / 6));
  }
  return outline;
}

float distance(Vec point, const Points& line) {
  float nearest = length(point - line.front());
  for (size_t i = 1; i < line.size(); ++i) {
    const Vec leg = line[i] - line[i - 1];
    const float along = std::clamp(dot(point - line[i - 1], leg) / std::max(dot(leg, leg), 1e-9F), 0.F, 1.F);
    nearest = std::min(nearest, length(point - mix(line[i - 1], line[i], along)));
  }
  return nearest;
}

TEST(CpuCanvas, CoverageSumsToTheAreaInEitherWinding) {
  EXPECT_TRUE(rc::check([](const std::vector<uint8_t>& radii, bool clockwise) {
    const Points outline = star(radii, clockwise);
    Easel easel;
    easel.canvas.fill(outline, kWhite);
    RC_ASSERT(std::abs(easel.ink() - std::abs(signedArea(outline))) < 0.5F);
  }));
}

TEST(CpuCanvas, AnEdgePixelShowsTheShareThatIsCovered) {
  Easel easel;
  easel.canvas.fill(cornersOf({10.75F, 20.25F, 100, 5.75F}), kWhite);
  EXPECT_EQ(easel.blue(10, 22), 64);
  EXPECT_EQ(easel.blue(10, 20), 48);
  EXPECT_EQ(easel.blue(64, 20), 191);
  EXPECT_EQ(easel.at(64, 25), 0xffffffff);
  EXPECT_EQ(easel.at(64, 26), 0xff000000);
}

TEST(CpuCanvas, AClipHidesWhatIsOutsideAndChangesNothingInside) {
  EXPECT_TRUE(rc::check([](const std::vector<std::pair<uint8_t, uint8_t>>& numbers, uint8_t x, uint8_t y) {
    const Rect clip{real(x % 140 - 20), real(y % 110 - 20), 65, 41};
    Easel whole;
    Easel clipped;
    clipped.canvas.setClip(clip);
    for (Easel* easel : {&whole, &clipped}) {
      easel->canvas.gradient({-5, 30, 200, 20}, kWhite, kBlack);
      easel->canvas.fill(scattered(numbers), kWhite.faded(0.5F));
      for (const float angle : {0.F, 0.4F})
        easel->canvas.sprite("glow", 32, Matrix::rotate(angle) * Matrix::scale(120), kWhite);
    }
    RC_ASSERT(worstError(clipped, [&](int column, int row) {
                return clip.contains({real(column), real(row)}) ? whole.blue(column, row) : 0;
              }) <= 1);
  }));
}

TEST(CpuCanvas, AShapeThatReachesFarOffCoversItsPartOfTheScreen) {
  for (const float far : {1e3F, 1e6F, 1e12F}) {
    Easel all;
    all.canvas.fill(cornersOf({-far, -far, 2 * far, 2 * far}), kWhite);
    EXPECT_EQ(all.ink(), kWidth * kHeight) << far;
    Easel half;
    half.canvas.fill(Points{{-far, -far}, {far, far}, {-far, far}}, kWhite);
    EXPECT_NEAR(half.ink(), kHeight * kHeight / 2.F, 1) << far;
    Easel line;
    line.canvas.stroke(Points{{-far, 50}, {far, 50}}, 3, kWhite);
    EXPECT_NEAR(line.ink(), 3 * kWidth, 1) << far;
  }
}

TEST(CpuCanvas, AnyNumbersAtAllStayInTheClipAndSpoilNoLaterShape) {
  constexpr std::array kNumbers{0.F,  1.F,   1e-30F, -7.5F,  33.3F,    60.F,
                                3e9F, -3e9F, 3e38F,  -3e38F, INFINITY, NAN};
  constexpr Rect kClip{20, 10, 70, 60};
  EXPECT_TRUE(rc::check([&](const std::vector<std::array<uint8_t, 6>>& picks) {
    Easel easel;
    easel.canvas.beginLayer(1, 3, 2, kWhite);
    easel.canvas.endLayer();
    easel.canvas.setClip(kClip);
    for (const auto& pick : picks) {
      const auto number = [&](size_t i) { return kNumbers[pick[i] % kNumbers.size()]; };
      const Points points{{number(0), number(1)}, {number(2), number(3)}, {number(4), number(5)}};
      const Rect rect{number(0), number(1), number(2), number(3)};
      easel.canvas.fill(points, kWhite);
      easel.canvas.stroke(std::span(points).first(2), number(4), kWhite);
      easel.canvas.stroke(points, 4, kWhite);
      easel.canvas.sprite("glow", 8, {points[0], points[1], points[2]}, kWhite);
      easel.canvas.gradient(rect, kWhite, kBlack);
      easel.canvas.drawLayer(1, rect);
    }
    RC_ASSERT(easel.ink() == easel.ink(kClip));
    easel.canvas.gradient(kScreen, kBlack, kBlack);
    easel.canvas.fill(Points{{20, 10}, {90, 10}, {20, 70}}, kWhite);
    RC_ASSERT(std::abs(easel.ink() - 70 * 30) < 0.5F);
  }));
}

TEST(CpuCanvas, AStrokeHasTheInkOfItsLengthAndItsRoundEnds) {
  for (const float width : {0.3F, 1.F, 10.F}) {
    Easel easel;
    easel.canvas.stroke(Points{{10, 10}, {70, 90}}, width, kWhite);
    EXPECT_NEAR(easel.ink(), 100 * width + kPi * width * width / 4, 0.2F + 0.1F * width) << width;
  }
  Easel dot;
  dot.canvas.stroke(Points{{50, 50}}, 40, kWhite);
  EXPECT_NEAR(dot.ink(), 400 * kPi, 5);
}

TEST(CpuCanvas, AStrokeCoversWhatIsNearItsLineOnceHoweverItBends) {
  EXPECT_TRUE(rc::check([](std::vector<std::pair<uint8_t, uint8_t>> numbers, uint8_t size, bool cramped) {
    numbers.resize(1 + numbers.size() % 12);
    Points line = scattered(numbers);
    for (Vec& point : line) point = Matrix::zoom(kScreen.centre(), cramped ? 0.08F : 1)(point);
    const float radius = 1 + real(size % 16);
    Easel easel;
    easel.canvas.stroke(line, 2 * radius, {255, 255, 255, 100});
    RC_ASSERT(worstError(easel, [&](int x, int y) {
                const float outside = distance({real(x) + 0.5F, real(y) + 0.5F}, line) - radius;
                if (std::abs(outside) < 0.8F) return easel.blue(x, y);
                return outside < 0 ? 100 : 0;
              }) == 0);
  }));
}

TEST(CpuCanvas, BlendsMixAddAndMultiply) {
  const auto filled = [](Blend blend, Color color) {
    Easel easel(rgb(0xc86400));
    easel.canvas.setBlend(blend);
    easel.canvas.fill(cornersOf(kScreen), color);
    EXPECT_EQ(easel.at(0, 0), easel.at(kWidth - 1, kHeight - 1));
    return easel.at(0, 0);
  };
  EXPECT_EQ(filled(Blend::Normal, {0, 200, 255, 51}), 0xffa07833);
  EXPECT_EQ(filled(Blend::Add, {255, 200, 100, 102}), 0xffffb428);

  Easel easel(rgb(0xc864ff));
  easel.canvas.beginLayer(1, 4, 4, rgb(0xff3380));
  easel.canvas.endLayer();
  easel.canvas.setBlend(Blend::Multiply);
  easel.canvas.drawLayer(1, {0, 0, 50, 50});
  EXPECT_EQ(easel.at(49, 49), 0xffc81480);
  EXPECT_EQ(easel.at(50, 49), 0xffc864ff);
}

TEST(CpuCanvas, AGradientRunsFromTopToBottom) {
  Easel easel;
  easel.canvas.gradient({0, -100, kWidth, 200}, kBlack, rgb(200));
  EXPECT_LE(worstError(easel, [](int, int y) { return 100.5F + real(y); }), 1);
}

TEST(CpuCanvas, ALayerStretchesSmoothlyAndHoldsItsEdges) {
  Easel easel;
  easel.canvas.beginLayer(1, 2, 2, kBlack);
  easel.canvas.fill(cornersOf({1, 1, 1, 1}), kWhite);
  easel.canvas.endLayer();
  EXPECT_EQ(easel.ink(), 0);
  easel.canvas.drawLayer(1, kScreen);
  const auto ramp = [](int at, int size) {
    return std::clamp((real(at) + 0.5F) * 2 / real(size) - 0.5F, 0.F, 1.F);
  };
  EXPECT_LE(worstError(easel, [&](int x, int y) { return 255 * ramp(x, kWidth) * ramp(y, kHeight); }), 2);
}

TEST(Blit, MovesMirrorsAndTurnsAPictureWithoutBlurringIt) {
  Bitmap picture(7, 3);
  std::iota(picture.sheet().pixels, picture.sheet().pixels + 21, 0xff000010);
  for (const Matrix& turn : {Matrix{}, Matrix::scale(-1, 1), Matrix::scale(1, -1), Matrix{{0, 1}, {-1, 0}}}) {
    const Matrix place = Matrix::move({20, 30}) * turn;
    Easel easel;
    blit(easel.screen.sheet(), easel.screen.sheet().box(), picture, place, {});
    for (int i = 0; i < 21; ++i) {
      const std::div_t from = std::div(i, 7);
      const Vec to = place(Vec{real(from.rem) + 0.5F, real(from.quot) + 0.5F});
      EXPECT_EQ(easel.blue(static_cast<int>(to.x), static_cast<int>(to.y)), 16 + i);
    }
    EXPECT_FLOAT_EQ(easel.ink(), 21 * 26 / 255.F);
  }
}

TEST(CpuCanvas, ASpriteKeepsItsInkAtAnyAngleAndTakesATint) {
  const auto ink = [](float angle, Color tint) {
    Easel easel;
    const Matrix place = Matrix::move(kScreen.centre()) * Matrix::rotate(angle) * Matrix::scale(80) *
                         Matrix::move({-0.5F, -0.5F});
    easel.canvas.sprite("glow", 64, place, tint);
    return easel.ink();
  };
  const float upright = ink(0, kWhite);
  EXPECT_GT(upright, 500);
  EXPECT_NEAR(ink(1, kWhite) / upright, 1, 0.01);
  EXPECT_NEAR(ink(0, {255, 255, 128, 128}) / upright, 0.25, 0.01);
}

TEST(CpuCanvas, TextStandsOnItsBaselineWithinItsMeasure) {
  ASSERT_EQ(TTF_Init(), 0);
  {
    Easel easel;
    easel.canvas.text("HILL", 30, true, Matrix::move({10, 60}), kWhite);
    EXPECT_EQ(easel.ink(), easel.ink({10, 36, easel.canvas.measure("HILL", 30, true), 24}));
    EXPECT_GT(easel.ink({0, 59, kWidth, 1}), 20);
  }
  TTF_Quit();
}

}  // namespace
}  // namespace clew::desktop
