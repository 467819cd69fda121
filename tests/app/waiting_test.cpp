// What the player meets while code, the history or long work is on its way.

#include "games/common/long_work.hpp"
#include "games/dive/play/definition.hpp"
#include "record/packing.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"

namespace clew::app {
namespace {

class Waiting : public testing::Test {
 protected:
  Waiting() { arcade.patient = false; }

  static auto says(const std::string& words) { return testing::HasSubstr(words); }
  std::string status() const { return arcade.app.status(); }
  std::string route() const { return arcade.app.navigator().route(); }

  void finish() {
    arcade.patient = true;
    arcade.run(0);
  }

  test::MemoryDisk disk = test::savedFolder("v1");
  test::Arcade arcade{disk};
};

TEST_F(Waiting, AGameOpensOnceItsOwnCodeHasComeAndADialogOnceAllHas) {
  arcade.system.others = System::Code::Loading;
  arcade.choose("2048");
  EXPECT_EQ(status(), "Loading");
  EXPECT_EQ(route(), "2048");
  arcade.system.loaded = {"2048"};
  arcade.run(0);
  EXPECT_THAT(status(), says("Largest tile"));
  for (const char* label : {"Menu", "Settings"}) arcade.choose(label);
  EXPECT_EQ(status(), "Loading");
  arcade.system.others = System::Code::Ready;
  arcade.run(0);
  EXPECT_EQ(status(), "Settings");
}

TEST_F(Waiting, WhatWasStoppedDoesNotOpenLaterAndAFailureIsTold) {
  arcade.system.others = System::Code::Loading;
  for (const char* label : {"Crab Dive", "Stop", "Replays"}) arcade.choose(label);
  arcade.system.others = System::Code::Missing;
  arcade.run(0.2F);
  EXPECT_THAT(status(), says("could not be loaded"));
  arcade.system.others = System::Code::Ready;
  EXPECT_EQ(route(), "");
  arcade.choose("Try again");
  EXPECT_EQ(route(), "replays");
}

TEST(Start, PlayBeginsBeforeTheHistoryIsListedAndItsBestScoreFollows) {
  test::MemoryDisk disk = test::savedFolder("v1");
  test::Arcade known(disk);
  known.choose("2048");
  test::MemoryStorage storage(disk);
  storage.holdsHistory = true;
  test::NotingSystem system;
  App app({storage, known.speaker, known.background, system, [] { return test::kNoon; }, 9});
  ASSERT_TRUE(app.load("2048"));
  EXPECT_FALSE(app.load("dive"));
  app.go("2048");
  const auto best = [&] { return app.navigator().page().inspect().at("best"); };
  EXPECT_EQ(app.navigator().page().inspect().at("moves"), known.fact("moves"));
  EXPECT_LT(best(), known.fact("best"));
  storage.holdsHistory = false;
  while (!app.profile().loaded()) app.update(0);
  EXPECT_EQ(best(), known.fact("best"));
}

TEST_F(Waiting, ACaveIsMadeInTheBackgroundAndStoppingThatChangesNothing) {
  const auto stored = disk.items;
  for (const char* label : {"Daily", "Crab Dive"}) arcade.choose(label);
  EXPECT_EQ(status(), "Preparing the game");
  EXPECT_TRUE(arcade.background.worker.busy());
  arcade.choose("Stop");
  EXPECT_FALSE(arcade.background.worker.busy());
  EXPECT_EQ(disk.items, stored);
  arcade.choose("Crab Dive");
  finish();
  EXPECT_THAT(status(), says("Crab Dive: Today's daily"));
}

TEST_F(Waiting, AGeneratedCaveTravelsInALinkByItsNameAndIsMadeOnce) {
  record::Playthrough dive = test::dailyGame(arcade.app.profile(), dive::definition());
  dive.play(0);
  const std::string link = games::catalog().linkTo(dive.record()).value();
  arcade.open("", link);
  EXPECT_EQ(status(), "Preparing the game");
  finish();
  EXPECT_EQ(route(), link);
  arcade.background.broken = true;
  for (const char* label : {"Close", "Share"}) arcade.choose(label);
  EXPECT_EQ(arcade.system.copied, "https://clew.test/#" + link);
}

TEST_F(Waiting, AnEngineThatCannotStartIsToldOf) {
  arcade.background.broken = true;
  for (const char* label : {"Daily", "Crab Dive"}) arcade.choose(label);
  EXPECT_THAT(status(), says("The engine could not start"));
}

TEST_F(Waiting, ALargeFileIsReadInTheBackgroundAndItsRefusalNamesTheCause) {
  const std::string padding(games::kMostBytesReadAtOnce, ' ');
  const std::string record = test::storedRecord("dive") + padding;
  const std::string map = test::fixture("caves/features.tmj") + padding;
  for (const auto& [name, bytes, outcome] :
       {std::tuple{"a.clew", record, "Replay: "},
        {"b.clew", test::replaced(record, "\"started\": 0", "\"started\": 2"),
         "\"b.clew\": its checksum is wrong"},
        {"c.tmj", test::replaced(map, "\"base\"", "\"shell\""), "it has no base"},
        {"d.tmj", map, "Give up this dive?"}}) {
    arcade.patient = false;
    arcade.open(name, bytes);
    EXPECT_TRUE(arcade.app.navigator().top().working()) << name;
    finish();
    EXPECT_THAT(status(), says(outcome));
  }
}

/// A match of one-tick draws on the smallest map.
record::Playthrough drawsOf(size_t steps) {
  record::Playthrough game(games::catalog().named("cycles").rules(),
                           {{"map", "3 1\n1 2\n"}, {"blue", "human"}, {"red", "human"}}, 1, test::kNoon);
  constexpr record::Input kHeadOn = 1 | 3 << 2;
  while (game.steps() < steps && game.play(kHeadOn)) continue;
  return game;
}

TEST_F(Waiting, AGameThatFillsItsRecordEndsAndJoinsTheHistory) {
  arcade.app.start(drawsOf(record::kMaxSteps));
  const size_t played = arcade.app.profile().played().size();
  arcade.run(0);
  arcade.key("Space");
  arcade.run(4);
  EXPECT_THAT(status(), says("as long as a record can be"));
  EXPECT_EQ(arcade.fact("draws"), 0);
  ASSERT_EQ(arcade.app.profile().played().size(), played + 1);
  const auto games = arcade.app.profile().played();
  EXPECT_TRUE(std::any_of(games.begin(), games.end(),
                          [](const auto& game) { return game->steps == record::kMaxSteps; }));
}

TEST(Playthrough, SeeksEveryStepOfAGameWhoseSnapshotsHaveBeenThinned) {
  const record::Playthrough game = drawsOf(300'000);
  ASSERT_EQ(game.steps(), 300'000);
  for (const size_t step : {0, 23, 1024, 2048, 131'071, 131'072, 262'145, 300'000})
    EXPECT_EQ(game.seek(step)->facts().at("draws"), step);
}

}  // namespace
}  // namespace clew::app
