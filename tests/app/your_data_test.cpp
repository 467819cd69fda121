// Two windows, importing and deleting, as a player meets them on the screen.
#include "games/common/controls.hpp"
#include "games/cycles/rules/rules.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"

namespace clew::app {
namespace {

class YourData : public testing::Test {
 protected:
  static void choose(test::Arcade& window, std::initializer_list<const char*> labels) {
    for (const char* label : labels) window.choose(label);
  }

  static void bindKey(test::Arcade& window, const char* control, const char* code) {
    choose(window, {"Settings", "Controls", control});
    window.key(code);
    window.choose("Close");
  }

  static std::string keyOf(test::Arcade& window, ui::Action action) {
    return window.app.bindings().keyName(action);
  }

  test::MemoryDisk disk = test::savedFolder("v1");
  test::Arcade arcade{disk};
};

TEST_F(YourData, TwoWindowsKeepEachOthersSettingsAndFollowThem) {
  test::Arcade other(disk, {1280, 720}, {}, 8);
  other.storage->watching = false;
  choose(arcade, {"Settings", "Light", "Close"});
  bindKey(arcade, "Undo", "KeyQ");
  other.key("KeyM");
  arcade.run(0);
  test::Arcade later(disk);
  for (test::Arcade* window : {&arcade, &other, &later}) {
    EXPECT_TRUE(window->app.palette().light);
    EXPECT_EQ(keyOf(*window, ui::Action::Undo), "Q");
    EXPECT_TRUE(window->app.settings().isOn(ui::kMuted));
  }
}

TEST_F(YourData, AnOlderWindowsDailyShowsTheStreakThatAnotherHasBegun) {
  arcade.choose("Daily");
  test::Arcade other(disk, {1280, 720}, {}, 8);
  other.now += 1000;
  choose(other, {"Daily", "Light Cycles"});
  other.key("Space");
  other.run(90);
  arcade.run(0);
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("Streak: 1 day"));
}

TEST_F(YourData, AnImportNeverTakesAKeyThatThePlayerHasChosenHere) {
  test::MemoryDisk elsewhere;
  test::Arcade other(elsewhere, {1280, 720}, {}, 8);
  bindKey(other, "Hook", "KeyQ");
  bindKey(other, "Reel", "KeyT");
  bindKey(arcade, "Hint", "KeyQ");
  arcade.open("all.clewdata", other.exportAll());
  EXPECT_EQ(keyOf(arcade, games::kHint), "Q");
  EXPECT_EQ(keyOf(arcade, games::kHook), "Space");
  EXPECT_EQ(keyOf(arcade, games::kReel), "T");
}

TEST_F(YourData, AnImportOntoAFullDiskSaysThatNothingWasAdded) {
  test::MemoryDisk full{.full = true};
  test::Arcade other(full);
  other.open("all.clewdata", arcade.exportAll());
  EXPECT_THAT(other.app.status(), testing::ContainsRegex("no space left on device.*\nGames added: 0\\."));
}

TEST_F(YourData, AnImportThatIsStoppedSaysWhatItAdded) {
  const std::string all = arcade.exportAll();
  arcade.app.open("all.clewdata", [&] { return std::string(all); });
  arcade.app.close();
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("The import was stopped. Games added: 0."));
}

TEST_F(YourData, ALineOfAnExportThatIsNotJsonIsNamedByItsOwnNumber) {
  std::string all = arcade.exportAll();
  all.insert(all.find('\n') + 1, "oops ");
  arcade.open("all.clewdata", all);
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("\"all.clewdata\": line 2: this is not JSON"));
}

TEST_F(YourData, AGameIsDeletedOnlyAfterAQuestion) {
  choose(arcade, {"Replays", "Light Cycles", "Delete"});
  arcade.key("Enter");
  EXPECT_THAT(disk.keys("games/cycles"), testing::SizeIs(1));
  choose(arcade, {"Delete", "Delete it"});
  EXPECT_THAT(disk.keys("games/cycles"), testing::IsEmpty());
  EXPECT_EQ(arcade.app.navigator().top().inspect().at("games"), 3);
}

TEST_F(YourData, AStoredGameThatDoesNotReplayCanBeDeletedToo) {
  record::Record game = record::readRecord(test::storedRecord("cycles"));
  ++game.hash;
  game.started = INT64_MAX / 1'000'000;
  arcade.app.profile().history().add(game);
  arcade.choose("Replays");
  arcade.app.activate("row 0", 0);
  arcade.run(0.2F);
  EXPECT_THAT(arcade.app.status(), testing::HasSubstr("it replays to the state"));
  choose(arcade, {"Delete", "Delete it"});
  EXPECT_EQ(arcade.app.navigator().top().inspect().at("games"), 4);
}

TEST_F(YourData, EverythingIsDeletedOnlyAfterAQuestionAndTheOpenGameStartsAfresh) {
  choose(arcade, {"2048", "Menu", "Settings", "Your data", "Delete everything"});
  arcade.key("Enter");
  EXPECT_THAT(disk.keys("games/"), testing::SizeIs(4));
  choose(arcade, {"Delete everything", "Delete it all", "Close"});
  EXPECT_EQ(arcade.fact("moves") + arcade.fact("best"), 0);
  EXPECT_EQ(arcade.app.settings().text(ui::kEffectsVolume.key), "");
  test::Player fresh(disk);
  EXPECT_THAT(disk.keys("games/"), testing::IsEmpty());
  EXPECT_THAT(fresh.profile.slots().names(), testing::ElementsAre("2048-4"));
  EXPECT_THAT(fresh.slot("2048-4").inputs, testing::IsEmpty());
}

TEST_F(YourData, AnOlderRecordIsSavedAndSharedWithoutItsBotsCommandLine) {
  record::Playthrough round(cycles::kRules, {{"blue", "KEY=s3cret ./mine"}, {"red", "hard"}, {"rounds", "1"}},
                            1, 0);
  round.play(cycles::packForfeit(cycles::kBlue));
  arcade.open("old.clew", writeRecord(round.record()));
  choose(arcade, {"Save", "Share"});
  for (const std::string& shared : {arcade.system.saved.bytes, arcade.system.copied})
    EXPECT_EQ(games::catalog().replay(shared).options().at("blue"), "mine");
}

}  // namespace
}  // namespace clew::app
