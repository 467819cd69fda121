#include "support/arcade.hpp"
#include "support/checks.hpp"

namespace clew::twenty48 {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CoachedArcade : public testing::Test {
 protected:
  CoachedArcade() { arcade.press("2048"); }

  record::Record record(const char* slot = "2048-4") { return arcade.slot(slot); }
  void keys(std::initializer_list<const char*> ways) {
    for (const char* way : ways) arcade.key(std::string("Arrow") + way);
  }

  test::MemoryDisk storage;
  test::Arcade arcade{storage};
};

TEST_F(CoachedArcade, AHintMarksTheGameAndIsPlayedWhenAskedForAgain) {
  arcade.background.online = true;
  arcade.key("KeyE");
  EXPECT_THAT(arcade.app.status(), HasSubstr("Loading the full engine"));
  arcade.think();
  EXPECT_THAT(arcade.app.status(), testing::ContainsRegex("Go (up|down|left|right): it "));
  EXPECT_EQ(arcade.fact("trained"), 1);
  arcade.key("KeyE");
  EXPECT_EQ(arcade.fact("moves"), 1);
  EXPECT_THAT(record().help, ElementsAre("hint"));
}

TEST_F(CoachedArcade, WithoutItsDataTheEngineStillAnswersAndSaysSo) {
  arcade.key("KeyE");
  arcade.think();
  EXPECT_THAT(arcade.app.status(), testing::ContainsRegex("Go .* a simpler one answers"));
}

TEST_F(CoachedArcade, AKeyIsPlayedAtOnceWhileTheEngineThinksAndItsLateAnswerIsDropped) {
  arcade.key("KeyF");
  keys({"Up", "Right"});
  const int64_t moves = arcade.fact("moves");
  EXPECT_GT(moves, 0);
  arcade.think();
  arcade.run(3);
  EXPECT_EQ(arcade.fact("moves"), moves);
}

TEST_F(CoachedArcade, AutoplayKeepsItsSpeedFromOneMoveToAWholeGame) {
  arcade.press("3 × 3");
  const auto playFor = [&](const char* speed, int seconds) {
    arcade.app.settings().setText("2048.autoplay", speed);
    const int64_t before = arcade.fact("moves");
    arcade.key("KeyF");
    for (int i = 0; i < 10 * seconds; ++i) {
      arcade.think();
      arcade.run(0.1F);
    }
    arcade.app.navigator().page().suspend();
    return arcade.fact("moves") - before;
  };
  EXPECT_EQ(playFor("0", 2), 1);
  EXPECT_NEAR(static_cast<double>(playFor("2", 3)), 9, 1);
  playFor("6", 2);
  EXPECT_EQ(arcade.fact("over"), 1);
  EXPECT_EQ(arcade.fact("best"), 0);
  EXPECT_EQ(test::Player(storage).slot("2048-3").result.at("score"), arcade.fact("score"));
}

TEST_F(CoachedArcade, HelpLateInAGameAsksFirstAndKeepsTheScoreSoFar) {
  arcade.press("5 × 5");
  while (arcade.fact("moves") <= 100) keys({"Left", "Down", "Right", "Down"});
  arcade.key("KeyE");
  arcade.key("Enter");
  EXPECT_TRUE(record("2048-5").help.empty());
  arcade.key("KeyE");
  arcade.choose("Use help");
  arcade.think();
  EXPECT_EQ(test::Player(storage).profile.history().games().at(0)->result().at("score"),
            arcade.fact("score"));
}

TEST_F(CoachedArcade, APastedBoardPlaysOnBesideTheOwnGameAndWarnsWhenAsked) {
  keys({"Up", "Right"});
  const record::Record own = record();
  arcade.open("", "4 4\n0 0 0 0\n2 0 0 0\n0 4 8 0\n128 64 32 16\n1200\n");
  EXPECT_EQ(arcade.fact("score"), 1200);
  EXPECT_THAT(record("2048-board").help, ElementsAre("board"));
  EXPECT_THAT(arcade.app.status(), testing::Not(HasSubstr("Careful")));
  for (const char* label : {"Coach", "Warn of the trap", "Close"}) arcade.choose(label);
  EXPECT_THAT(
      arcade.app.status(),
      HasSubstr("if you go down, the new tile may force the snake off its wall. The chance is 1 in 9."));
  arcade.press("Your game");
  EXPECT_EQ(record(), own);
  EXPECT_EQ(arcade.fact("moves"), own.inputs.size());
}

TEST_F(CoachedArcade, ABadBoardIsRefusedWithItsRowAndValue) {
  arcade.open("", "2 0 0 0\n0 12 0 0\n0 0 0 0\n0 0 0 0");
  EXPECT_THAT(arcade.app.status(), HasSubstr("row 2: \"12\" is not 0 or a power of two"));
  EXPECT_EQ(arcade.app.profile().slots().current("2048-board"), nullptr);
}

TEST_F(CoachedArcade, TilesCanBeSetByHand) {
  for (const char* label : {"Set up", "3 × 3", "131072", "Empty", "4", "row 3, column 3", "8", "Play"})
    arcade.choose(label);
  EXPECT_EQ(record("2048-board").options.at("board"), "131072,0,4,0,0,0,0,0,8");
}

TEST_F(CoachedArcade, TheLessonRefusesWrongMovesAndLeadsToTheEnd) {
  arcade.press("Lesson");
  keys({"Left"});
  EXPECT_THAT(arcade.app.status(), HasSubstr("Not that way. Go down."));
  keys({"Down", "Right"});
  arcade.key("Enter");
  keys({"Down", "Right", "Right", "Down", "Left", "Left", "Left"});
  arcade.canvas.texts.clear();
  arcade.run(1);
  EXPECT_TRUE(arcade.canvas.texts.contains("128"));
  arcade.key("Enter");
  keys({"Down", "Up", "Down"});
  arcade.key("Enter");
  keys({"Down"});
  EXPECT_THAT(arcade.app.status(), HasSubstr("1 in 9"));
  keys({"Right"});
  arcade.key("Enter");
  keys({"Up", "Left"});
  EXPECT_THAT(arcade.app.status(), HasSubstr("Mended!"));
  arcade.key("Enter");
  EXPECT_EQ(arcade.fact("moves"), 0);
}

}  // namespace
}  // namespace clew::twenty48
