#include "support/checks.hpp"
#include "ui/draw/theme.hpp"
#include "ui/input/bindings.hpp"
#include "ui/input/swipes.hpp"
#include "ui/sound/sound.hpp"
#include "ui/text/format.hpp"
#include "ui/text/translate.hpp"
#include "ui/widgets/tree.hpp"

namespace clew::ui {
namespace {

using enum core::Direction;
using testing::ElementsAre;
using testing::IsEmpty;
using Kind = Event::Kind;

Event touch(Kind kind, Vec at) { return {.kind = kind, .device = Device::Touch, .pointer = 1, .at = at}; }

std::vector<core::Direction> swipesOf(Swipes::Mode mode, const std::vector<Vec>& points, bool lift = false) {
  Swipes swipes(mode);
  swipes.read(touch(Kind::PointerDown, {}));
  std::vector<core::Direction> found;
  for (size_t i = 0; i < points.size(); ++i) {
    const Kind kind = lift && i + 1 == points.size() ? Kind::PointerUp : Kind::PointerMove;
    if (const auto swipe = swipes.read(touch(kind, points[i]))) found.push_back(swipe->direction);
  }
  return found;
}

TEST(Swipes, CountOnceOneAxisClearlyLeadsAndBeforeTheFingerLifts) {
  const auto mode = Swipes::Mode::OneAStroke;
  EXPECT_THAT(swipesOf(mode, {{5, 4}, {20, 18}}), IsEmpty());
  EXPECT_THAT(swipesOf(mode, {{5, 4}, {20, 18}, {24, 50}}), ElementsAre(Down));
  EXPECT_THAT(swipesOf(mode, {{-30, 25}, {-32, 26}}, true), ElementsAre(Left));
  EXPECT_THAT(swipesOf(mode, {{4, 3}}, true), IsEmpty());
}

TEST(Swipes, OneStrokeIsOneMoveOrTurnAfterTurn) {
  const std::vector<Vec> stroke{{30, 0}, {90, 2}, {200, 4}, {203, 30}, {170, 33}};
  EXPECT_THAT(swipesOf(Swipes::Mode::OneAStroke, stroke), ElementsAre(Right));
  EXPECT_THAT(swipesOf(Swipes::Mode::TurnAfterTurn, stroke), ElementsAre(Right, Down, Left));
}

class TreeTest : public testing::Test {
 protected:
  /// Four buttons in a square; with `scrolling`, in a view that shows only the upper two.
  void draw(bool scrolling = false) {
    tree.begin();
    if (scrolling) tree.cover({0, 0, 200, 100}, [this] { pressed += '!'; });
    tree.beginFocusScope("test");
    if (scrolling) tree.beginScroll({0, 0, 200, 100}, offset, 100);
    for (const size_t i : {0U, 1U, 2U, 3U}) {
      const std::string name(1, static_cast<char>('a' + i));
      tree.add({.role = Role::Button,
                .label = name,
                .rect = Rect{0, -offset, 200, 200}.row(i / 2, 2).column(i % 2, 2),
                .press = [this, name] { pressed += name; }});
    }
    tree.endScroll();
    tree.end();
  }

  void key(const char* code) { tree.handle({.key = findKey(code).value()}); }

  void drag(Vec from, Vec to) {
    tree.handle(touch(Kind::PointerDown, from));
    tree.handle(touch(Kind::PointerMove, to));
    tree.handle(touch(Kind::PointerUp, to));
  }

  Tree tree;
  std::string pressed;
  float offset = 0;
};

TEST_F(TreeTest, ArrowsMoveTheFocusAcrossTheScreen) {
  draw();
  for (const char* code : {"Enter", "ArrowDown", "Enter", "Numpad6", "Space", "ArrowRight", "ArrowUp",
                           "Enter", "Shift+Tab", "Enter"})
    key(code);
  EXPECT_EQ(pressed, "acdba");
}

TEST_F(TreeTest, APressCountsOnlyIfItEndsOnItsButton) {
  draw();
  drag({10, 10}, {150, 10});
  drag({150, 150}, {152, 151});
  EXPECT_EQ(pressed, "d");
}

TEST_F(TreeTest, ADragScrollsInsteadOfPressingAndTheFocusScrollsIntoView) {
  draw(true);
  drag({10, 90}, {10, 60});
  EXPECT_EQ(offset, 30);
  EXPECT_EQ(pressed, "");
  draw(true);
  key("ArrowDown");
  EXPECT_EQ(offset, 100);
}

TEST_F(TreeTest, BackOrAPressOutsideDismissesAndNeverReachesWhatIsScrolledAway) {
  draw(true);
  drag({10, 150}, {10, 150});
  key("Escape");
  EXPECT_EQ(pressed, "!!");
}

TEST(Sound, HasItsPitchStaysInRangeAndEndsInSilence) {
  const std::vector<float> samples = synthesise({{{Wave::Sine, 0, 1, 440, 440, 5}}});
  int rises = 0;
  for (size_t i = 1; i < samples.size(); ++i) rises += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
  EXPECT_NEAR(rises, 440, 2);
  EXPECT_THAT(samples, testing::Each(testing::FloatNear(0, 1)));
  EXPECT_NEAR(samples.back(), 0, 0.001);
}

TEST(Sound, AnAmbienceLoopsWithoutAClick) {
  const std::vector<float> samples = synthesise(chords(Wave::Sine, {{-24}, {-20}}, 1, 0.5F));
  EXPECT_EQ(samples.size(), 2 * kSampleRate);
  EXPECT_NEAR(samples.back(), samples.front(), 0.03);
}

TEST(Theme, TextHasEnoughContrast) {
  for (const int kind : {0, 1, 2, 3}) {
    const theme::Palette& palette = theme::palette(kind % 2 == 1, kind >= 2);
    for (const Color ground : {palette.ground, palette.panel, palette.well}) {
      for (const Color ink : {palette.text, palette.muted, palette.accent, palette.danger, palette.good})
        EXPECT_GE(contrast(ground, ink), palette.highContrast ? 7 : 4.5) << kind;
    }
    EXPECT_GE(contrast(palette.raised, palette.muted), 4.5);
    EXPECT_GE(contrast(palette.accent, palette.onAccent), 4.5);
  }
}

TEST(Formats, NumbersAndTimesReadWell) {
  EXPECT_EQ(formatNumber(2048), "2048");
  EXPECT_EQ(formatNumber(3'002'040), "3,002,040");
  EXPECT_EQ(formatDuration(65'900), "1:05");
  EXPECT_EQ(formatDuration(3'725'000), "1:02:05");
}

}  // namespace
}  // namespace clew::ui
