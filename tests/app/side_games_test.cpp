// Retries, challenges and daily games, as a player meets them on the screen.
#include "core/date.hpp"
#include "games/2048/play/ranking.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"

namespace clew::app {
namespace {

using testing::Not;

class SideGames : public testing::Test {
 protected:
  static auto says(const std::string& words) { return testing::HasSubstr(words); }
  std::string status() const { return arcade.app.status(); }

  void choose(std::initializer_list<const char*> labels) {
    for (const char* label : labels) arcade.choose(label);
  }

  void retry(const std::string& game) {
    arcade.open("a.clew", test::storedRecord(game));
    for (const char* label : {"Place in the game", "Retry here"}) arcade.press(label);
  }

  void openLink(const record::Record& game) { arcade.open("", games::catalog().linkTo(game).value()); }

  record::Record rideAWhile() {
    choose({"Light Cycles"});
    arcade.key("Space");
    arcade.run(1.4F);
    return arcade.slot("cycles-easy");
  }

  void playLong2048() {
    choose({"2048", "5 × 5"});
    for (size_t i = 0; arcade.fact("moves") <= 100; ++i)
      arcade.key(std::array{"KeyW", "KeyA", "KeyS", "KeyD"}[i % 4]);
  }

  const record::Record friends2048 = record::readRecord(test::storedRecord("2048"));
  test::MemoryDisk disk;
  test::Arcade arcade{disk};
};

TEST_F(SideGames, EachGameSaysThatItIsARetryAndNewLeadsOutOfIt) {
  for (const std::string game : {"cycles", "2048", "dive"}) {
    retry(game);
    EXPECT_THAT(status(), testing::ContainsRegex("[Rr]etry")) << game;
    const record::Record waiting = arcade.slot(game + "-retry");
    arcade.key("KeyN");
    EXPECT_THAT(status(), Not(testing::ContainsRegex("[Rr]etry"))) << game;
    EXPECT_EQ(arcade.slot(game + "-retry"), waiting) << game;
    const std::string own = arcade.app.profile().slots().latest(game);
    EXPECT_THAT(arcade.slot(own).help, testing::IsEmpty()) << game;
  }
}

TEST_F(SideGames, AnArenaChosenInARetryAsksAboutThePlayersOwnMatchAndKeepingItSavesNoArena) {
  const record::Record own = rideAWhile();
  retry("cycles");
  choose({"Arena", "Courtyard"});
  EXPECT_THAT(status(), says("Your own match"));
  choose({"Keep playing"});
  EXPECT_THAT(status(), says("Retry"));
  EXPECT_EQ(arcade.slot("cycles-easy"), own);
  EXPECT_EQ(arcade.app.settings().text("cycles.arena"), "");
}

TEST_F(SideGames, AFriendsLinkOpenedAgainGoesOnAndAnotherAsksFirst) {
  retry("2048");
  const record::Record retried = arcade.slot("2048-retry");
  openLink(friends2048);
  choose({"Try to beat it"});
  for (const char* key : {"KeyA", "KeyS", "KeyD"}) arcade.key(key);
  const record::Record attempt = arcade.slot("2048-challenge");
  ASSERT_FALSE(attempt.inputs.empty());
  EXPECT_EQ(arcade.slot("2048-retry"), retried);

  openLink(friends2048);
  choose({"Continue your try"});
  EXPECT_EQ(arcade.fact("moves"), attempt.inputs.size());
  openLink(retried);
  choose({"Try to beat it", "Not now"});
  EXPECT_EQ(arcade.slot("2048-challenge"), attempt);
  choose({"Beat it", "Give it up"});
  EXPECT_EQ(arcade.fact("moves"), 0);
}

TEST_F(SideGames, BeatingAChallengeWithHelpSaysSoAndItCanBeTriedAgain) {
  choose({"2048"});
  for (const char* key : {"KeyA", "KeyS", "KeyD"}) arcade.key(key);
  openLink(arcade.slot("2048-4"));
  choose({"Try to beat it"});
  for (const char* key : {"KeyA", "KeyS", "KeyZ"}) arcade.key(key);
  lose2048(arcade);
  arcade.run(3);
  EXPECT_THAT(status(), testing::StartsWith("You beat it, with help"));
  choose({"Try again"});
  EXPECT_THAT(arcade.slot("2048-challenge").help, testing::ElementsAre("challenge"));
  EXPECT_EQ(arcade.fact("moves"), 0);
}

TEST_F(SideGames, ADailyDialogLeftOpenOvernightStartsTheNewDaysGame) {
  choose({"Daily"});
  arcade.now += core::kDay;
  arcade.press("2048");
  EXPECT_EQ(marksOf(arcade.slot("2048-daily")).day, "2026-03-10");
  EXPECT_THAT(status(), says("Today's daily"));
  arcade.now += core::kDay;
  EXPECT_THAT(status(), says("Daily of 2026-03-10"));
}

TEST_F(SideGames, ADailyFinishedJustAfterMidnightShowsItsCardAndCanBeShared) {
  arcade.now += 11 * core::kHour;
  choose({"Daily", "2048"});
  arcade.now += 2 * core::kHour;
  lose2048(arcade);
  arcade.run(9);
  EXPECT_FALSE(arcade.app.navigator().showsDialog());
  choose({"Daily results", "Share yesterday's results"});
  EXPECT_THAT(arcade.system.copied,
              testing::MatchesRegex("Clew daily 2026-03-09 . 2048: .* Streak: 1 day .*"));
}

TEST_F(SideGames, ABoardThatWasLeftWaitsInReplaysAndARestartDoesNotOpenIt) {
  choose({"2048"});
  for (const char* key : {"KeyA", "KeyS"}) arcade.key(key);
  arcade.open("", "2 4 8 / 0 0 0 / 0 0 0");
  choose({"Your game"});
  test::Arcade again(disk);
  again.choose("2048");
  EXPECT_EQ(again.fact("size"), 4);
  for (const char* label : {"All games", "Replays", "Your own board"}) again.choose(label);
  EXPECT_EQ(again.fact("size"), 3);
}

TEST_F(SideGames, ABoardSetByHandSurvivesLeavingAndARestart) {
  choose({"2048", "Set up", "Clear", "512", "Back"});
  test::Arcade again(disk);
  for (const char* label : {"2048", "Set up"}) again.choose(label);
  EXPECT_EQ(again.find("row 1, column 1").value, "512");
  again.choose("Copy the game's board");
  EXPECT_NE(again.find("row 1, column 1").value, "512");
}

TEST_F(SideGames, TheChartOpensAnotherCaveWhileThePlayersOwnIsUnderWay) {
  arcade.open("mine.tmj", test::fixture("caves/features.tmj"));
  arcade.key("ArrowDown");
  arcade.run(1);
  choose({"Pause", "Chart", "Your own cave", "Open a cave"});
  EXPECT_NO_THROW(arcade.find("Choose a file"));
  choose({"Close", "Your own cave", "Continue"});
  EXPECT_GT(arcade.fact("ticks"), 0);
}

TEST_F(SideGames, UndoLateInAGameAsksFirstAsAHintDoes) {
  playLong2048();
  for (const char* key : {"KeyZ", "Enter"}) arcade.key(key);
  EXPECT_THAT(arcade.slot("2048-5").help, testing::IsEmpty());
  arcade.key("KeyZ");
  choose({"Use help"});
  arcade.key("KeyZ");
  EXPECT_EQ(arcade.fact("moves"), 99);
}

TEST_F(SideGames, TheSliderOfAWatchedMatchLeavesThePlayersChampionAlone) {
  choose({"Light Cycles", "Level", "Watch two levels…"});
  arcade.app.activate("strength", -1);
  arcade.run(0);
  EXPECT_NO_THROW(arcade.find("Strength 9"));
  choose({"Close", "Level", "Champion's strength…"});
  EXPECT_NO_THROW(arcade.find("Strength 10"));
}

TEST_F(SideGames, ACardAtHomeOpensThePlayersOwnGameAndTheRetryWaits) {
  for (const auto& [game, title] :
       {std::pair{"cycles", "Light Cycles"}, {"2048", "2048"}, {"dive", "Crab Dive"}}) {
    retry(game);
    const record::Record waiting = arcade.slot(game + std::string("-retry"));
    arcade.app.go("");
    arcade.run(0);
    choose({title});
    EXPECT_THAT(status(), Not(says("Retry"))) << game;
    EXPECT_EQ(arcade.slot(game + std::string("-retry")), waiting) << game;
  }
}

TEST_F(SideGames, DecliningAHintOnACopyOfALongGameLeavesThePlayerInThatGame) {
  playLong2048();
  choose({"Set up", "Hint", "Keep playing"});
  EXPECT_EQ(arcade.fact("moves"), 101);
  choose({"Set up", "Hint", "Use help"});
  arcade.think();
  EXPECT_EQ(arcade.fact("moves"), 0);
  EXPECT_THAT(arcade.slot("2048-5").help, testing::ElementsAre("hint"));
}

TEST_F(SideGames, YesterdaysDiveSaysThatItCannotStartAgain) {
  choose({"Daily", "Crab Dive"});
  arcade.key("ArrowDown");
  arcade.run(1);
  choose({"Pause"});
  arcade.now += core::kDay;
  choose({"Start again"});
  EXPECT_THAT(status(), says("That day is over"));
  EXPECT_GT(arcade.fact("ticks"), 0);
}

TEST_F(SideGames, ADailyThatEndsLongAfterItsDaySaysThatItDoesNotCount) {
  choose({"Daily", "2048"});
  arcade.now += 2 * core::kDay;
  lose2048(arcade);
  EXPECT_THAT(status(), says("does not count"));
}

TEST_F(SideGames, ADailyUnderWayCountsAsTheBestAndARetryNeverRanks) {
  retry("2048");
  lose2048(arcade);
  EXPECT_THAT(twenty48::rankGames(arcade.app.profile(), 4), testing::IsEmpty());
  choose({"All games", "Daily", "2048"});
  for (size_t i = 0; i < 20; ++i) arcade.key(std::array{"KeyW", "KeyA", "KeyS", "KeyD"}[i % 4]);
  ASSERT_GT(arcade.fact("score"), 0);
  EXPECT_EQ(twenty48::bestScore(arcade.app.profile(), 4), arcade.fact("score"));
}

TEST_F(SideGames, ReplaysNamesAChallengeOfEachGame) {
  for (const auto& [game, title] :
       {std::pair{"cycles", "Light Cycles"}, {"2048", "2048 on 4 × 4"}, {"dive", "Your own cave"}}) {
    arcade.open("a.clew", test::storedRecord(game));
    choose({"Beat it"});
    arcade.app.go("");
    arcade.run(0);
    choose({"Replays"});
    EXPECT_NO_THROW(arcade.find(std::string("Challenge · ") + title)) << game;
  }
}

TEST_F(SideGames, TheChartLeadsBackToACaveInWhichNoMoveWasMade) {
  arcade.open("mine.tmj", test::fixture("caves/features.tmj"));
  choose({"Pause", "Chart", "Your own cave", "Continue"});
  EXPECT_THAT(status(), says("mine"));
}

}  // namespace
}  // namespace clew::app
