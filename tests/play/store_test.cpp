#include "games/2048/play/ranking.hpp"
#include "play/games.hpp"
#include "play/store/summary_cache.hpp"

namespace clew::play {
namespace {

using test::MemoryDisk;
using test::Player;
using test::Window2048;
using testing::IsEmpty;
using testing::SizeIs;

const core::Setting kFirst{core::Setting::Kind::Toggle, "first", "", "off"};
const core::Setting kSecond{core::Setting::Kind::Slider, "second", "", "5"};

class Store : public testing::Test {
 protected:
  Store() { first.play(5); }

  std::string newestSave() const { return disk.keys("playing/2048-3").back(); }

  MemoryDisk disk;
  Window2048 first{disk};
};

TEST_F(Store, AGameGoesOnAfterARestartAndKeepsOnlyItsLastTwoSaves) {
  Window2048 second(disk, 2);
  EXPECT_EQ(second.session.game().record(), first.session.game().record());
  second.play(3);
  EXPECT_THAT(disk.keys("playing/2048-3"), SizeIs(2));
  EXPECT_THAT(disk.keys("games/"), IsEmpty());
}

TEST_F(Store, AClockThatGoesBackDoesNotBringBackAnOldSave) {
  Window2048(disk, 2, 5).play(1);
  EXPECT_EQ(Window2048(disk, 3, 5).steps(), 6);
}

TEST_F(Store, ADamagedSaveIsSetAsideAndTheLastGoodOneLoads) {
  const std::string key = newestSave();
  disk.items[key].resize(100);
  Window2048 second(disk, 2);
  EXPECT_EQ(second.steps(), 4);
  const std::vector<LoadError> errors = second.profile.writes().takeLoadErrors();
  ASSERT_THAT(errors, SizeIs(1));
  EXPECT_FALSE(errors[0].newer);
  second.play(4);
  EXPECT_THAT(disk.items.at("damaged/" + key), SizeIs(100));
}

TEST_F(Store, ASaveThatDoesNotReplayIsSetAsideWhenItIsOpened) {
  const std::string key = newestSave();
  record::Record altered = record::readRecord(disk.items[key]);
  ++altered.hash;
  disk.items[key] = writeRecord(altered);
  EXPECT_EQ(Window2048(disk, 2).steps(), 4);
  EXPECT_TRUE(disk.items.contains("damaged/" + key));
}

TEST_F(Store, ANewerSaveIsLeftAloneWhilePlayGoesOn) {
  const std::string key = newestSave();
  const std::string newer = disk.items[key] =
      test::replaced(disk.items[key], "\"version\": 1", "\"version\": 9");
  Window2048 second(disk, 2);
  EXPECT_TRUE(second.profile.writes().takeLoadErrors().at(0).newer);
  second.finishGame();
  second.session.newGame();
  second.play(3);
  EXPECT_EQ(disk.items.at(key), newer);
}

TEST_F(Store, AGameOfALaterReleaseIsLeftAloneAndSpoilsNoExport) {
  record::Record record = first.session.game().record();
  record.game = "chess";
  disk.items["games/chess.clew"] = writeRecord(record);
  Player second(disk, 2);
  EXPECT_TRUE(second.profile.writes().takeLoadErrors().at(0).newer);
  MemoryDisk elsewhere;
  EXPECT_EQ(Player(elsewhere).import(second.exportAll()).added, 1);
  EXPECT_TRUE(disk.items.contains("games/chess.clew"));
}

TEST_F(Store, AGameWithTwoEndingsKeepsBothAndIsListedOnce) {
  first.finishGame();
  const auto ending = *disk.items.find(disk.keys("games/").at(0));
  for (int i = 0; i < 4; ++i) first.session.undo();
  first.finishGame(1);
  first.session.newGame();
  EXPECT_THAT(disk.keys("games/"), SizeIs(2));
  EXPECT_EQ(disk.items.at(ending.first), ending.second);
  EXPECT_THAT(Player(disk).profile.played(), SizeIs(1));
}

TEST_F(Store, AFinishedGameWhoseEntryWasNeverWrittenIsRecovered) {
  first.finishGame();
  disk.items.erase(disk.keys("games/").at(0));
  EXPECT_THAT(Player(disk, 2).profile.played(), SizeIs(1));
  EXPECT_THAT(disk.keys("games/"), SizeIs(1));
}

TEST_F(Store, AnOlderWindowSeesWhatAnotherHasPlayed) {
  Window2048 second(disk, 2);
  second.finishGame();
  second.session.newGame();
  second.play(2);
  first.follow();
  EXPECT_EQ(first.session.game().record(), second.session.game().record());
  EXPECT_EQ(first.session.best(), second.session.best());
  EXPECT_THAT(first.profile.played(), SizeIs(1));
}

TEST_F(Store, AnExportHasWhatAnotherWindowPlayedAMomentAgo) {
  first.storage.watching = false;
  Window2048(disk, 2).finishGame();
  EXPECT_THAT(first.exportAll(), testing::HasSubstr("\"played\":1"));
}

TEST_F(Store, TwoWindowsThatHaveNotHeardOfEachOtherLoseNeitherGame) {
  first.storage.watching = false;
  Window2048 second(disk, 2, test::kNoon + 1000);
  second.session.newGame();
  second.play(2);
  first.play(3);
  Window2048 third(disk, 3);
  EXPECT_EQ(third.steps(), 2);
  EXPECT_EQ(third.profile.played().at(0)->steps, 8);
}

TEST_F(Store, TwoWindowsThatPlayOneGameTwoWaysGoOnWithTheLongerAndKeepTheOther) {
  Window2048 second(disk, 2, test::kNoon + 1000);
  second.storage.watching = false;
  first.play(9);
  second.session.undo();
  second.play(2, first.session.game().inputs().at(4) + 1);
  Window2048 third(disk, 3);
  EXPECT_EQ(third.steps(), 14);
  EXPECT_THAT(third.profile.history().versions("2048"),
              testing::Contains(
                  testing::Pointee(testing::Field(&Summary::hash, second.session.game().game().hash()))));
  EXPECT_THAT(third.profile.played(), IsEmpty()) << "the game is still in progress";
  third.play(1);
  EXPECT_EQ(Window2048(disk, 4).steps(), 15);
}

TEST_F(Store, AFullDiskKeepsWhatWasSavedAndSavingResumesAfterIt) {
  disk.full = true;
  first.play(4);
  EXPECT_EQ(Window2048(disk, 2).steps(), 5);
  disk.full = false;
  first.play(1);
  EXPECT_EQ(Window2048(disk, 3).steps(), 10);
  EXPECT_THAT(disk.keys("playing/2048-3"), SizeIs(2));
  EXPECT_THAT(disk.keys("games/"), IsEmpty());
}

TEST_F(Store, ADeletedGameIsGoneInEveryVersionAndInEveryWindow) {
  first.finishGame();
  first.session.newGame();
  first.play(30);
  first.session.undo();
  first.finishGame();
  Window2048 second(disk, 2);
  const GameId kept = first.profile.played().at(1)->id;
  first.profile.deleteGame(first.profile.played().at(0)->id);
  for (Window2048* window : {&second, &first}) {
    window->follow();
    window->session.pause();
    EXPECT_EQ(window->steps(), 0);
  }
  EXPECT_THAT(disk.keys("games/"), SizeIs(1));
  Window2048 third(disk, 3);
  EXPECT_EQ(third.profile.played().at(0)->id, kept);
  EXPECT_THAT(twenty48::rankGames(third.profile, 3), SizeIs(1));
}

TEST_F(Store, DeletingEverythingLeavesNothingThatAnotherWindowBringsBack) {
  first.finishGame();
  first.profile.settings().turn(kFirst, true);
  disk.items["damaged/a.clew"] = "{";
  Window2048 second(disk, 2);
  first.profile.deleteEverything();
  first.settle();
  EXPECT_THAT(disk.items, IsEmpty());
  second.follow();
  second.profile.settings().set(kSecond, "1");
  second.session.pause();
  second.settle();
  Player third(disk, 3);
  EXPECT_THAT(third.profile.played(), IsEmpty());
  EXPECT_FALSE(third.profile.settings().isOn(kFirst));
  EXPECT_TRUE(third.slot("2048-4").inputs.empty());
}

TEST_F(Store, ALongHistoryStartsFromItsCacheAndReadsOnlyWhatIsNew) {
  first.finishGame();
  record::Record game = first.session.game().record();
  const auto addGames = [&](int count) {
    for (; count > 0; --count, ++game.started) first.profile.history().add(game);
  };
  const auto readsAtStart = [&](size_t games) {
    const size_t before = disk.reads;
    EXPECT_THAT(Player(disk, 2).profile.played(), SizeIs(games));
    return disk.reads - before;
  };
  addGames(300);
  EXPECT_GT(readsAtStart(300), 300);
  addGames(7);
  EXPECT_EQ(readsAtStart(307), 1 + 7);
  disk.items.erase(disk.keys("games/").back());
  disk.items[kSummaryCacheKey][500] ^= 1;
  EXPECT_GT(readsAtStart(306), 306);
  EXPECT_EQ(readsAtStart(306), 1);
}

TEST(Settings, EachKeepsItsLastChangeAndOpenWindowsFollow) {
  MemoryDisk disk;
  Player one(disk, 1);
  Player two(disk, 2);
  two.storage.watching = false;
  one.profile.settings().turn(kFirst, true);
  one.profile.settings().set(kSecond, "1");
  one.settle();
  two.profile.settings().set(kSecond, "2");
  two.settle();
  one.settle();
  Player three(disk, 3);
  for (const Player* window : {&one, &two, &three})
    EXPECT_EQ(window->profile.settings().values(),
              (core::Settings::Values{{"first", "on"}, {"second", "2"}}));
}

TEST(Settings, AChangeThatCouldNotBeStoredStaysAndIsStoredLater) {
  MemoryDisk disk;
  Player one(disk, 1);
  disk.full = true;
  one.profile.settings().turn(kFirst, true);
  one.settle();
  disk.full = false;
  Player two(disk, 2);
  two.profile.settings().set(kSecond, "2");
  two.settle();
  one.profile.refresh();
  one.settle();
  EXPECT_THAT(Player(disk).profile.settings().values(), SizeIs(2));
}

TEST(Settings, KeepUnknownKeysAndFallBackOnTheirCopy) {
  MemoryDisk disk;
  disk.items["settings.json"] = R"({"version": 1, "settings": {"later": "x", "second": 3, "speed": "9"}})";
  Player one(disk);
  EXPECT_EQ(one.profile.settings().number(kSecond), 3);
  EXPECT_EQ(one.profile.settings().number(kGameSpeed), 100);
  one.profile.settings().turn(kFirst, true);
  one.settle();

  disk.items["settings.json"] = "{";
  Player two(disk);
  EXPECT_THAT(two.profile.writes().takeLoadErrors(), SizeIs(1));
  EXPECT_EQ(two.profile.settings().values(), one.profile.settings().values());
  EXPECT_EQ(two.profile.settings().text("later"), "x");
  EXPECT_EQ(disk.items.at("damaged/settings.json"), "{");
}

TEST(Settings, ANewerVersionsFilesAreLeftAlone) {
  MemoryDisk disk;
  disk.items["settings.json"] = disk.items["settings.backup.json"] = R"({"version": 2})";
  const auto before = disk.items;
  Player player(disk);
  EXPECT_TRUE(player.profile.writes().takeLoadErrors().at(0).newer);
  player.profile.settings().turn(kFirst, true);
  player.settle();
  EXPECT_TRUE(player.profile.settings().isOn(kFirst));
  EXPECT_EQ(disk.items, before);
}

}  // namespace
}  // namespace clew::play
