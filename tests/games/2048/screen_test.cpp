#include "games/2048/engine/puzzles/board_puzzle.hpp"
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

TEST_F(CoachedArcade, TheEditorSaysWhyABoardCannotBePlayed) {
  for (const char* label : {"Set up", "3 × 3"}) arcade.choose(label);
  EXPECT_THAT(arcade.app.status(), HasSubstr("Play needs at least one"));
  for (int cell = 0; cell < 9; ++cell) arcade.choose(cell % 2 == 0 ? "2" : "4");
  EXPECT_THAT(arcade.app.status(), HasSubstr("No move is left on this board"));
}

TEST_F(CoachedArcade, ANewcomerIsLedToACornerAndNoUnseenSnakeIsNamed) {
  arcade.app.settings().setText("2048.coach.mending", "on");
  arcade.open("", "2 4 0 0 / 8 64 4 0 / 2 16 32 0 / 0 2 0 0");
  arcade.think();
  EXPECT_THAT(arcade.app.status(), HasSubstr("Bring the 64 to the marked one, by going left and down."));
}

TEST_F(CoachedArcade, SuggestionsComeOnEveryBoardAndCountAsHints) {
  arcade.background.online = true;
  for (const char* label : {"Coach", "Suggest every move", "Close"}) arcade.choose(label);
  for (int move = 0; move < 3; ++move) {
    keys({"Left", "Down", "Right"});
    arcade.think();
    EXPECT_THAT(arcade.app.status(), testing::ContainsRegex("[Gg]o (up|down|left|right)"));
  }
  EXPECT_THAT(record().help, ElementsAre("hint"));
}

TEST_F(CoachedArcade, SuggestionsLeftOnDoNotCostAnotherLongGameItsRank) {
  arcade.press("5 × 5");
  while (arcade.fact("moves") <= 100) keys({"Left", "Down", "Right", "Down"});
  for (const char* label : {"4 × 4", "Coach", "Suggest every move", "Close", "5 × 5"}) arcade.choose(label);
  arcade.think();
  EXPECT_THAT(arcade.app.status(), HasSubstr("would make this game rank apart"));
  EXPECT_TRUE(record("2048-5").help.empty());
}

TEST_F(CoachedArcade, AWinIsToldOnceEvenAfterAnUndoAndInAutoplayToo) {
  const char* board = "0 0 0 0 / 0 0 0 0 / 2 4 8 16 / 1024 1024 64 32";
  arcade.open("", board);
  keys({"Left"});
  EXPECT_THAT(arcade.app.status(), HasSubstr("You win!"));
  arcade.choose("Undo");
  keys({"Left"});
  EXPECT_THAT(arcade.app.status(),
              testing::AllOf(HasSubstr("Made 2048"), testing::Not(HasSubstr("You win!"))));

  arcade.open("", board);
  arcade.key("KeyF");
  arcade.think();
  arcade.run(1);
  EXPECT_THAT(arcade.app.status(), HasSubstr("You win!"));
}

TEST_F(CoachedArcade, TheTrainerSetsEachMoveBesideTheBestAndKeepsItsBoard) {
  arcade.app.settings().setText("2048.tail", "0,0,0,2, 0,2,4,8, 16,32,64,128, 2048,1024,512,256");
  for (const char* label : {"Train", "Snake trainer"}) arcade.choose(label);
  keys({"Up"});
  EXPECT_THAT(arcade.app.status(), HasSubstr("Up would lift the snake"));
  keys({"Left"});  // before the table is there
  arcade.think();
  EXPECT_THAT(arcade.app.status(),
              testing::ContainsRegex("going left is [0-9.]+%, and after the best move [0-9.]+%"));
  const std::string left = arcade.app.settings().text("2048.tail");
  arcade.choose("Back");
  arcade.app.follow("2048/trainer");
  arcade.run(0);
  EXPECT_EQ(arcade.app.settings().text("2048.tail"), left);
  EXPECT_EQ(arcade.fact("moves"), 1);
  while (arcade.fact("over") == 0) keys({"Left", "Down", "Right"});
  arcade.think();
  EXPECT_THAT(arcade.app.status(), HasSubstr("Your moves gave away"));
  EXPECT_TRUE(record().inputs.empty());
}

TEST_F(CoachedArcade, APuzzlePlaysAWrongMoveOutRatesTheFirstTryAndHasALink) {
  for (const char* label : {"Train", "Puzzles"}) arcade.choose(label);
  const std::string route = arcade.app.navigator().route();
  const BoardPuzzle puzzle = BoardPuzzle::parse(play::Puzzle::parse(route.substr(route.find('-') + 1)).code);
  const auto play = [&](size_t variation) {
    keys({std::array{"Up", "Right", "Down",
                     "Left"}[static_cast<size_t>(puzzle.variations[variation].steps[0].move)]});
  };
  play(1);
  EXPECT_THAT(arcade.app.status(), HasSubstr("Not the best"));
  EXPECT_TRUE(arcade.app.navigator().top().moving());
  const int64_t rating = arcade.fact("rating");
  EXPECT_LT(rating, 800);
  arcade.choose("Try again");
  play(0);
  EXPECT_THAT(arcade.app.status(), HasSubstr(puzzle.explanation().english()));
  EXPECT_EQ(arcade.fact("rating"), rating);
  arcade.choose("Next puzzle");
  EXPECT_NE(arcade.app.navigator().route(), route);

  arcade.open("", "Try this: https://clew.test/#" + route + ".");
  EXPECT_EQ(arcade.app.navigator().route(), route);
  arcade.app.follow(route.substr(0, route.size() - 20));
  arcade.run(0);
  EXPECT_THAT(arcade.app.status(), HasSubstr("That cannot be opened"));
}

TEST_F(CoachedArcade, AReviewedGameIsPlottedAndItsMistakesComeFirstAmongThePuzzles) {
  arcade.background.online = true;
  arcade.press("3 × 3");
  test::lose2048(arcade);
  arcade.run(2);
  arcade.choose("Review");
  arcade.think();
  EXPECT_THAT(arcade.app.status(), HasSubstr("among your puzzles"));
  const std::string accuracy = std::to_string(arcade.fact("accuracy") / 10);
  for (const char* label : {"Back", "Records"}) arcade.choose(label);
  EXPECT_TRUE(arcade.canvas.texts.contains("Accuracy of reviewed games. Latest: " + accuracy + '%'));
  for (const char* label : {"Close", "Train", "Puzzles"}) arcade.choose(label);
  EXPECT_THAT(arcade.app.status(), HasSubstr("Your own mistake"));
}

TEST_F(CoachedArcade, DailyHasTheDaysPuzzle) {
  for (const char* label : {"All games", "Daily", "2048 puzzle"}) arcade.choose(label);
  EXPECT_THAT(arcade.app.status(), HasSubstr("Puzzle of the day"));
  for (const char* label : {"Show the answer", "Back"}) arcade.choose(label);
  EXPECT_TRUE(arcade.canvas.texts.contains("Not solved"));
}

TEST_F(CoachedArcade, TheLessonRefusesWrongMovesAndLeadsToTheEnd) {
  for (const char* label : {"Train", "Lesson"}) arcade.choose(label);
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
