#include <array>
#include <regex>

#include "play/clock.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"
#include "support/layout.hpp"
#include "support/wander.hpp"

namespace clew::app {
namespace {

using test::Arcade;
using test::kRoutes;
using test::MemoryDisk;
using test::wander;
using testing::HasSubstr;
using testing::StartsWith;
using ui::Vec;

constexpr std::array<Vec, 7> kSizes{
    {{360, 640}, {375, 553}, {640, 360}, {740, 304}, {768, 1024}, {1280, 720}, {3840, 2160}}};

/// Names begin with a capital, so two small Latin words in a row are English.
bool holdsEnglish(const std::string& text) {
  static const std::regex kEnglish("[A-Za-z]{2,} [a-z]{2,}|^[A-Z][a-z]+$");
  static const std::set<std::string> kNames{"Clew", "English", "Back", "Backspace"};
  return !kNames.contains(text) && text.find("Crab with") == std::string::npos &&
         std::regex_search(text, kEnglish);
}

TEST(Arcade, AtEverySizeWidgetsFitTheScreenAndAFingerAndEverySaveReopens) {
  for (const Vec size : kSizes) {
    SCOPED_TRACE(size.x);
    MemoryDisk storage = test::savedFolder("v1");
    Arcade arcade(storage, size);
    wander(arcade, static_cast<uint64_t>(size.x), 1500, [&] {
      if (!HasFatalFailure()) test::expectSoundLayout(arcade.app, size);
    });
    EXPECT_FALSE(storage.keys("playing/").empty());
    EXPECT_THAT(Arcade(storage).app.status(), StartsWith("Clew. "));
  }
}

TEST(Arcade, EveryWordGoesThroughTranslation) {
  MemoryDisk storage;
  Arcade arcade(storage, {1280, 720}, {.locales = "de,ru-RU,en"});
  wander(arcade, 1, 4000, [&] {
    if (arcade.app.settings().get(ui::kLanguage) == "ru") return;
    arcade.app.settings().set(ui::kLanguage, "ru");
    arcade.app.go("2048");
    arcade.app.go("");
    arcade.run(9);
    std::erase_if(arcade.canvas.texts, holdsEnglish);
  });
  EXPECT_GT(arcade.canvas.texts.size(), 250);
  for (const std::string& text : arcade.canvas.texts) EXPECT_FALSE(holdsEnglish(text)) << text;
}

class ArcadeTest : public testing::Test {
 protected:
  void race() {
    arcade.press("Light Cycles");
    arcade.key("Space");
    arcade.run(1.3F);
  }

  MemoryDisk storage;
  Arcade arcade{storage};
};

TEST_F(ArcadeTest, LosingFocusPausesARaceAndACountdownResumesIt) {
  race();
  const int64_t ticks = arcade.fact("ticks");
  arcade.app.setFocused(false);
  arcade.run(5);
  EXPECT_THAT(arcade.app.status(), StartsWith("Paused"));
  EXPECT_EQ(arcade.speaker.ambience, nullptr);
  arcade.app.setFocused(true);
  arcade.key("Enter");
  arcade.run(1.4F);
  EXPECT_EQ(arcade.fact("ticks"), ticks);
  arcade.run(0.4F);
  EXPECT_GT(arcade.fact("ticks"), ticks);
}

TEST_F(ArcadeTest, AStallPausesInsteadOfCatchingUp) {
  race();
  const int64_t ticks = arcade.fact("ticks");
  arcade.app.update(0.9F);
  EXPECT_LE(arcade.fact("ticks"), ticks + 2);
  arcade.app.update(3);
  EXPECT_THAT(arcade.app.status(), StartsWith("Paused"));
}

TEST_F(ArcadeTest, LosingFocusReleasesHeldKeys) {
  arcade.press("Crab Dive");
  const int64_t start = arcade.fact("x");
  arcade.app.post({.key = ui::findKey("ArrowRight").value()});
  arcade.run(0.1F);
  arcade.app.setFocused(false);
  arcade.app.setFocused(true);
  arcade.run(0);
  arcade.key("Escape");
  arcade.run(6);
  EXPECT_LT(arcade.fact("x") - start, 150) << "centimetres";
}

TEST_F(ArcadeTest, APressShorterThanAFrameStillSwims) {
  arcade.press("Crab Dive");
  const int64_t start = arcade.fact("y");
  arcade.key("ArrowDown");
  arcade.run(1);
  EXPECT_GT(arcade.fact("y") - start, 5) << "centimetres";
}

TEST_F(ArcadeTest, KeysSentInOneFrameReachTheMenusThatTheyOpen) {
  for (const char* code :
       {"ArrowRight", "Enter", "Escape", "ArrowDown", "ArrowDown", "Enter", "ArrowDown", "Enter"}) {
    arcade.app.post({.key = ui::findKey(code).value()});
  }
  arcade.run(0);
  EXPECT_EQ(arcade.fact("size"), 5);
}

TEST_F(ArcadeTest, AGameInProgressIsGivenUpOnlyAfterAsking) {
  arcade.press("2048");
  for (const char* code : {"ArrowLeft", "ArrowDown", "ArrowRight", "KeyN", "Enter"}) arcade.key(code);
  EXPECT_GT(arcade.fact("moves"), 0);
  arcade.key("KeyN");
  arcade.press("New game");
  EXPECT_EQ(arcade.fact("moves"), 0);
  EXPECT_EQ(storage.keys("games/").size(), 1);
}

TEST_F(ArcadeTest, UndoCanBeSwitchedOffAndOnlyTheScoreBeforeItCountsAsBest) {
  arcade.press("2048");
  for (int i = 0; i < 20; ++i) arcade.key(i % 2 == 0 ? "ArrowLeft" : "ArrowDown");
  const int64_t unhelped = arcade.fact("score");
  arcade.key("KeyZ");
  for (int i = 0; i < 20; ++i) arcade.key(i % 2 == 0 ? "ArrowRight" : "ArrowDown");
  EXPECT_GT(arcade.fact("score"), unhelped);
  EXPECT_EQ(arcade.fact("best"), unhelped);
  const int64_t moves = arcade.fact("moves");
  arcade.app.showSettings();
  arcade.run(0.2F);
  arcade.press("Games");
  arcade.press("Allow undo");
  arcade.key("Escape");
  arcade.key("KeyZ");
  EXPECT_EQ(arcade.fact("moves"), moves);
}

TEST_F(ArcadeTest, AtTheEndOf2048LateKeysChangeNothingAndEnterPlaysAgain) {
  arcade.press("2048");
  for (int endings = 0; endings < 3; ++endings) {
    lose2048(arcade);
    arcade.key("KeyZ");
  }
  lose2048(arcade);
  arcade.run(0.6F);
  arcade.key("Enter");
  arcade.run(1);
  arcade.key("ArrowRight");
  EXPECT_EQ(arcade.fact("over"), 1);
  arcade.key("Enter");
  EXPECT_EQ(arcade.fact("size"), 4);
  EXPECT_EQ(arcade.fact("moves"), 0);

  arcade.choose("Records");
  const auto& nodes = arcade.app.tree().nodes();
  const auto isRow = [](const ui::Node& node) { return node.label.starts_with("Largest tile"); };
  EXPECT_EQ(std::count_if(nodes.begin(), nodes.end(), isRow), 2) << "one without help, and one with undo";
}

TEST_F(ArcadeTest, TimeAwayIsNotPlayingTime) {
  arcade.press("2048");
  arcade.run(2);
  arcade.app.setFocused(false);
  arcade.app.setFocused(true);
  arcade.app.update(40);
  for (const char* code : {"ArrowLeft", "ArrowRight"}) arcade.key(code);
  const record::Record record = arcade.slot("2048-4");
  EXPECT_NEAR(static_cast<double>(playingTime(record, 2)), 2000, 100);
}

TEST_F(ArcadeTest, TurningThePhonePausesARace) {
  race();
  arcade.app.draw(arcade.canvas, {{360, 640}, 1});
  EXPECT_THAT(arcade.app.status(), StartsWith("Paused"));
}

TEST_F(ArcadeTest, AMatchGivenUpCountsAsNeitherAndASlowOneRanksApart) {
  race();
  arcade.run(5);
  arcade.key("KeyN");
  arcade.press("New match");
  arcade.app.settings().set(play::kGameSpeed, "50");
  arcade.key("Space");
  arcade.run(120);
  for (const char* label : {"Game", "Statistics…"}) arcade.choose(label);
  EXPECT_THAT(arcade.canvas.texts, testing::IsSupersetOf({"Won 0 · Lost 0", "Eased: Won 0 · Lost 1"}));
}

TEST_F(ArcadeTest, TapsOnEitherHalfSteerLeftAndRight) {
  arcade.press("Light Cycles");
  arcade.press("Game");
  arcade.press("Steer by left and right");
  arcade.tap({900, 300});
  arcade.run(1.3F);
  EXPECT_EQ(arcade.fact("blueX"), 16);
  arcade.tap({900, 300});
  arcade.run(0.2F);
  EXPECT_GT(arcade.fact("blueX"), 16);
}

TEST_F(ArcadeTest, EveryScreenLeftAloneStopsDrawingAndFallsSilent) {
  for (const char* route : kRoutes) {
    arcade.app.go(route);
    arcade.key("ArrowLeft");
    arcade.run(150);
    EXPECT_EQ(arcade.app.sleepSeconds(), std::nullopt) << route;
    EXPECT_EQ(arcade.speaker.ambience, nullptr) << route;
  }
}

TEST_F(ArcadeTest, OneKeyMutesAndTheChoiceIsKept) {
  arcade.key("KeyM");
  Arcade again(storage);
  again.press("2048");
  again.key("ArrowLeft");
  EXPECT_EQ(again.speaker.played, 0);
  again.key("KeyM");
  again.key("ArrowRight");
  EXPECT_GT(again.speaker.played, 0);
  EXPECT_NE(again.speaker.ambience, nullptr);
}

TEST_F(ArcadeTest, AFullDiskGivesAWarningAndPlayGoesOn) {
  storage.full = true;
  arcade.press("2048");
  for (const char* code : {"ArrowLeft", "ArrowDown", "ArrowRight"}) arcade.key(code);
  EXPECT_THAT(arcade.app.status(), HasSubstr("cannot save (no space left on device)"));
  EXPECT_GT(arcade.fact("moves"), 0);
}

}  // namespace
}  // namespace clew::app
