#include <rapidcheck.h>

#include "core/bytes.hpp"
#include "core/date.hpp"
#include "core/text.hpp"
#include "games/dive/play/progress.hpp"
#include "games/list/routes.hpp"
#include "play/daily.hpp"
#include "record/link.hpp"
#include "record/squeeze.hpp"
#include "record/verifier.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"

namespace clew::app {
namespace {

using core::kDay;
using record::Record;
using test::Arcade;
using test::MemoryDisk;
using test::refusal;
using test::storedRecord;
using testing::ElementsAre;
using testing::HasSubstr;

std::string linkOf(const std::string& game) {
  return games::catalog().linkTo(record::readRecord(storedRecord(game))).value();
}

TEST(Routes, AreFoundAmongWordsAndToldFromOtherLinksMapsAndBoards) {
  EXPECT_EQ(games::routeIn("Clew, 3 days https://clew.test/a/#daily\r\n"), "daily");
  EXPECT_EQ(games::routeIn("Look: <clew:#2048>.\nSee you"), "2048");
  for (const char* text : {"clew:#game=AAAA", "clew:#dayly", "3 1\n1#2\n", "#2048\n2 0 0",
                           "https://clew.test/", "https://other.test/#dive-sites", "http-cave#dive.tmj", ""})
    EXPECT_EQ(games::routeIn(text), std::nullopt) << text;
}

TEST(Routes, ALinkToThePlaceInViewLeavesItsGamePaused) {
  MemoryDisk storage;
  Arcade arcade(storage);
  arcade.open("", "clew:#cycles");
  arcade.key("Space");
  arcade.run(1.3F);
  arcade.key("Escape");
  const int64_t ticks = arcade.fact("ticks");
  arcade.open("", "clew:#cycles");
  arcade.run(5);
  EXPECT_GT(ticks, 0);
  EXPECT_EQ(arcade.fact("ticks"), ticks);
}

TEST(Squeeze, GivesBackAnyInputs) {
  EXPECT_TRUE(rc::check([](const std::vector<std::pair<uint32_t, uint8_t>>& runs, uint8_t shift) {
    std::vector<record::Input> inputs;
    for (const auto& [value, count] : runs) inputs.insert(inputs.end(), 1U + count % 9U, value >> shift % 32);
    RC_ASSERT(record::unsqueeze(record::squeeze(inputs), inputs.size()) == inputs);
  }));
}

TEST(Link, HoldsTheWholeGameButItsTimings) {
  for (const char* game : {"cycles", "2048", "dive"}) {
    Record record = record::readRecord(storedRecord(game));
    record.timings.clear();
    EXPECT_EQ(games::catalog().replay("https://clew.test/a/#" + linkOf(game)).record(), record) << game;
  }
}

TEST(Link, ReadsTheSameAfterMailHasHandledIt) {
  std::string wrapped = linkOf("2048");
  wrapped.insert(60, "\r\n");
  for (const std::string& text :
       {"Beat this! <clew:#" + wrapped + ">.", "clew:#" + wrapped + " see you then"})
    EXPECT_EQ(games::catalog().replay(text).record().hash, record::readRecord(storedRecord("2048")).hash);
}

TEST(Link, EveryCutOrChangeIsRefusedOrHarmless) {
  const std::string link = linkOf("2048");
  const Record whole = games::catalog().replay(link).record();
  for (size_t at = record::kLinkStart.size(); at < link.size(); ++at) {
    EXPECT_EQ(refusal([&] { games::catalog().replay(link.substr(0, at)); }), "it is cut short") << at;
    std::string altered = link;
    altered[at] = link[at] == 'A' ? 'g' : 'A';
    // The last character has bits to spare.
    const bool refused = !refusal([&] { games::catalog().replay(altered); }).empty();
    EXPECT_TRUE(refused || (at + 1 == link.size() && games::catalog().replay(altered).record() == whole))
        << at;
  }
}

TEST(Link, ANewerOversizedOrFalseOneIsRefusedWithItsCause) {
  const auto causeOf = [](const Record& record) {
    const auto none = [](const Record&) { return record::Options{}; };
    return refusal([&] { games::catalog().replay(record::writeLink(record, none).value()); });
  };
  Record record = record::readRecord(storedRecord("2048"));
  ++record.hash;
  EXPECT_THAT(causeOf(record), HasSubstr("it replays to the state"));
  record.rules = 2;
  EXPECT_THAT(causeOf(record), HasSubstr("newer version"));
  record.options["name"] = "\xff";
  EXPECT_THAT(causeOf(record), HasSubstr("UTF-8"));
  EXPECT_EQ(refusal([] { games::catalog().replay("game=" + std::string(9000, 'A')); }),
            "it is longer than 4000 characters");
  EXPECT_EQ(refusal([] { record::unsqueeze(record::squeeze(std::vector<record::Input>(11)), 10); }),
            "it has more than 10 steps");

  const Record dive =
      games::catalog()
          .replay(test::fixture("links/v1.txt").substr(test::fixture("links/v1.txt").find("shallows")))
          .record();
  Record other = dive;
  other.options["cave"] += '\n';
  const auto changed = [&](const Record&) { return record::Options{{"cave", other.options.at("cave")}}; };
  EXPECT_THAT(refusal([&] { games::catalog().replay(record::writeLink(other, changed).value()); }),
              HasSubstr("a cave that this version does not have"));
}

TEST(Fixtures, EveryReleasedLinkOpens) {
  const std::string links = test::fixture("links/v1.txt");
  ASSERT_GE(core::lines(links).size(), 7);
  for (const std::string_view line : core::lines(links)) {
    const std::vector<std::string_view> words = core::words(line);
    EXPECT_EQ(core::toHex(games::catalog().replay(words.at(2)).game().hash()), words[1]) << words[0];
  }
}

TEST(Fixtures, AReleasedSaveFolderAndItsExportOpenWhole) {
  MemoryDisk folder = test::savedFolder("v1");
  MemoryDisk empty;
  Arcade saved(folder);
  Arcade imported(empty);
  imported.open("all.clewdata", test::fixture("exports/v1.clewdata"));
  EXPECT_THAT(saved.app.status(), testing::StartsWith("Clew. Choose a game."));
  for (Arcade* arcade : {&saved, &imported}) {
    play::Profile& profile = arcade->app.profile();
    EXPECT_EQ(profile.played().size(), 4);
    EXPECT_THAT(profile.slots().names(), ElementsAre("2048-4", "dive"));
    EXPECT_EQ(arcade->app.settings().number(ui::kEffectsVolume), 3);
    for (const play::History::Entry& game : profile.played()) {
      const auto loading = profile.history().load(game);
      arcade->run(0);
      EXPECT_EQ(games::catalog().replay(loading->record.value()).record(), loading->record);
    }
  }
}

class Sharing : public testing::Test {
 protected:
  Record slot(const char* name) { return arcade.slot(name); }

  MemoryDisk storage;
  Arcade arcade{storage};
};

TEST_F(Sharing, TheViewerPlaysPausesStepsAndSeeks) {
  arcade.open("a.clew", storedRecord("2048"));
  arcade.run(1.1F);
  EXPECT_EQ(arcade.fact("step"), 4);
  for (const char* label : {"Pause", "Step forward", "Step back", "Step back"}) arcade.press(label);
  arcade.run(1);
  EXPECT_EQ(arcade.fact("step"), 3);
  arcade.press("Place in the game");
  EXPECT_NEAR(static_cast<double>(arcade.fact("step")), static_cast<double>(arcade.fact("steps")) / 2, 1);
  for (const char* label : {"1×", "2×", "4×", "16×", "Watch"}) arcade.press(label);
  arcade.run(30);
  EXPECT_EQ(arcade.fact("step"), arcade.fact("steps"));
  EXPECT_EQ(arcade.app.sleepSeconds(), std::nullopt);
  arcade.press("Save");
  EXPECT_EQ(arcade.system.saved.bytes, storedRecord("2048"));
  EXPECT_TRUE(storage.items.empty());
}

TEST_F(Sharing, ARetryIsANewMarkedGameAndLeavesTheOldOnesWhole) {
  arcade.press("2048");
  lose2048(arcade);
  arcade.run(1);
  const Record finished = slot("2048-4");
  arcade.press("Review");
  arcade.think();
  const int64_t step = arcade.fact("step");
  EXPECT_THAT(arcade.app.status(), HasSubstr("The worst move"));
  arcade.press("Retry here");
  EXPECT_EQ(arcade.fact("moves"), step);
  EXPECT_THAT(slot("2048-retry").help, ElementsAre("retry"));
  EXPECT_EQ(slot("2048-4"), finished);

  Arcade again(storage);
  again.app.follow("2048");
  again.run(0);
  EXPECT_EQ(again.fact("moves"), step) << "a reload returns to the retry";
  EXPECT_EQ(again.app.profile().played().at(0)->hash, finished.hash);
  for (const char* label : {"5 × 5", "All games", "Replays"}) again.choose(label);
  again.app.activate("2048-retry", 0);
  EXPECT_EQ(again.fact("moves"), step) << "the list leads back to it";
}

TEST_F(Sharing, EveryGameCanBeRetriedFromAnyPoint) {
  for (const std::string game : {"cycles", "2048", "dive"}) {
    for (const char* place : {"To the start", "Place in the game", "To the end"}) {
      arcade.open("a.clew", storedRecord(game));
      arcade.press(place);
      const auto step = static_cast<size_t>(arcade.fact("step"));
      arcade.press("Retry here");
      const size_t from = slot((game + "-retry").c_str()).inputs.size();
      EXPECT_LE(step - from, 1);
      for (const char* key : {"Space", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"}) arcade.key(key);
      arcade.run(2);
      EXPECT_GT(slot((game + "-retry").c_str()).inputs.size(), from) << game << ' ' << place;
    }
  }
}

TEST_F(Sharing, ARetriedDiveEarnsNoPlaceInTheCampaign) {
  Record won = record::readRecord(storedRecord("dive"));
  won.options["dive"] = "shallows";
  won.result["won"] = 1;
  Record retried = won;
  retried.help = {"retry"};
  arcade.app.profile().history().add(retried);
  EXPECT_EQ(dive::Progress(arcade.app.profile().history()).wins(), 0);
  ++won.started;
  arcade.app.profile().history().add(won);
  EXPECT_EQ(dive::Progress(arcade.app.profile().history()).wins(), 1);
}

TEST_F(Sharing, AMistakeInLightCyclesIsRetriedWithTimeToReact) {
  arcade.open("a.clew", storedRecord("cycles"));
  arcade.press("Review this game");
  arcade.think();
  const auto step = static_cast<size_t>(arcade.fact("step"));
  arcade.press("Retry here");
  EXPECT_EQ(slot("cycles-retry").inputs.size(), step - 10);
}

TEST_F(Sharing, TheEditorKeepsItsTilesThroughAChangeOfSize) {
  for (const char* label : {"2048", "Set up", "Clear", "512", "5 × 5", "4 × 4"}) arcade.choose(label);
  EXPECT_EQ(arcade.find("row 1, column 1").value, "512");
}

TEST_F(Sharing, AFriendPlaysTheSameSeedAgainstTheResult) {
  arcade.press("2048");
  lose2048(arcade);
  arcade.run(1);
  arcade.press("Review");
  arcade.press("Share");

  MemoryDisk elsewhere;
  Arcade other(elsewhere, {360, 640}, {}, 99);
  other.open("", arcade.system.copied);
  EXPECT_EQ("https://clew.test/#" + other.app.navigator().route(), arcade.system.copied);
  other.choose("Try to beat it");
  EXPECT_FALSE(other.canvas.texts.contains("Score, with help"));
  lose2048(other);
  other.run(3);
  EXPECT_THAT(other.app.status(), testing::StartsWith("A draw\nYours: Score " +
                                                      std::to_string(slot("2048-4").result.at("score"))));
}

TEST_F(Sharing, AGameTooLongForALinkOffersItsFile) {
  Record record = record::readRecord(storedRecord("2048"));
  record.options["padding"] = std::string(record::kLongestLink, 'x');
  arcade.open("a.clew", record::writeRecord(record));
  arcade.press("Share");
  arcade.choose("Save the file");
  EXPECT_EQ(arcade.system.copied, "");
  EXPECT_EQ(record::readRecord(arcade.system.saved.bytes), record);
}

TEST_F(Sharing, ABadRecordOrLinkChangesNothingAndTextInOneStaysText) {
  arcade.press("2048");
  arcade.key("ArrowUp");
  const auto before = storage.items;
  const std::string file = storedRecord("dive");
  for (const auto& [name, bytes, cause] : std::vector<std::array<std::string, 3>>{
           {"a.clew", file.substr(0, 300), "cut short"},
           {"a.clew", test::replaced(file, "\"rules\": 1", "\"rules\": 7"), "checksum is wrong"},
           {"a.clew", test::replaced(file, "\"version\": 1", "\"version\": 2"), "newer version"},
           {"a.clew", std::string(17 << 20, ' '), "larger than 16 MB"},
           {"", linkOf("dive").substr(0, 50), "cut short"}}) {
    arcade.open(name, bytes);
    EXPECT_THAT(arcade.app.status(), HasSubstr(cause));
    arcade.choose("OK");
    EXPECT_EQ(arcade.app.navigator().route(), "2048");
  }
  EXPECT_EQ(storage.items, before);

  Record named = record::readRecord(file);
  named.options["name"] = "{1}<b>\n\x1e#game=";
  arcade.open("a.clew", record::writeRecord(named));
  EXPECT_THAT(arcade.app.status(), HasSubstr("Replay: {1}<b>  #game=."));
}

TEST_F(Sharing, TheDaysGamesAreTheSameForEveryoneAndChangeAtMidnightUtc) {
  for (const games::Entry& game : games::all().first(3)) {
    const auto hashAt = [&](int64_t time) {
      arcade.now = time;
      return test::dailyGame(arcade.app.profile(), *game.definition).game().hash();
    };
    EXPECT_EQ(hashAt(20'000 * kDay), hashAt(20'001 * kDay - 1));
    EXPECT_NE(hashAt(20'000 * kDay), hashAt(20'001 * kDay));
  }
}

TEST_F(Sharing, AStreakGrowsByTheDayAndEndsWithAMissedOne) {
  const auto playToday = [&] {
    arcade.app.follow("daily");
    arcade.run(0.2F);
    arcade.press("2048");
    lose2048(arcade);
    arcade.run(3);
    arcade.choose("Daily results");
  };
  playToday();
  arcade.app.go("");
  arcade.now += kDay;
  playToday();
  arcade.press("Share today's results");
  EXPECT_THAT(arcade.system.copied,
              testing::MatchesRegex("Clew daily 2026-03-10 . 2048: Score [0-9]+, tile [0-9]+ . Streak: 2 "
                                    "days https://clew.test/#daily"));
  EXPECT_EQ(play::Daily(arcade.app.profile(), arcade.now + kDay).streak(), 2) << "today's are still to play";
  EXPECT_EQ(play::Daily(arcade.app.profile(), arcade.now + 2 * kDay).streak(), 0);

  test::MemoryDisk theirs;
  test::Arcade reader(theirs);
  reader.open("", arcade.system.copied + '\n');
  EXPECT_THAT(reader.app.status(), testing::StartsWith("Daily"));
}

TEST_F(Sharing, ImportMergesAndNeverRemovesOrDoublesAGame) {
  MemoryDisk elsewhere;
  Arcade other(elsewhere, {1280, 720}, {}, 99);
  for (Arcade* device : {&arcade, &other}) {
    device->press("2048");
    lose2048(*device);
    for (const char* key : {"KeyN", "KeyW", "KeyA", "KeyS"}) device->key(key);
  }
  other.press("5 × 5");
  for (const char* key : {"KeyW", "KeyA"}) other.key(key);
  const auto carry = [](Arcade& from, Arcade& to) {
    to.open("all.clewdata", from.exportAll());
    std::string report = to.app.status();
    to.choose("OK");
    return report;
  };
  const Record own = slot("2048-4");
  EXPECT_THAT(carry(other, arcade), HasSubstr("Games added: 3. Already here: 0."));
  EXPECT_THAT(carry(other, arcade), HasSubstr("Games added: 0. Already here: 3."));
  EXPECT_EQ(slot("2048-4"), own);
  EXPECT_EQ(arcade.app.profile().played().size(), 3);

  // Both go on elsewhere, and come back as the same games.
  for (const char* key : {"KeyS", "KeyD"}) other.key(key);
  other.press("4 × 4");
  lose2048(other);
  carry(other, arcade);
  EXPECT_EQ(slot("2048-5"), other.slot("2048-5"));
  EXPECT_EQ(Arcade(storage).app.profile().played().size(), 3);
}

TEST_F(Sharing, AnExportReadsTheSameFromAnEditorAndADamagedOneAddsNothing) {
  const std::string file = test::fixture("exports/v1.clewdata");
  MemoryDisk elsewhere;
  EXPECT_EQ(test::Player(elsewhere).import("\xEF\xBB\xBF" + test::replaced(file, "\n", "\r\n\r\n")).added, 6);
  for (const auto& [bytes, cause] : std::vector<std::array<std::string, 2>>{
           {file.substr(0, file.rfind('\n', file.size() - 2)), "it is cut short"},
           {file.substr(0, file.size() - 40), "line 7: it is cut short"},
           {test::replaced(file, "\"game\":\"cycles\"", "\"game\":\"dive\""), "checksum is wrong"},
           {file + file, "it goes on past its last game"},
           {test::replaced(file, "\"version\":1", "\"version\":2"), "newer version"}}) {
    arcade.open("all.clewdata", bytes);
    EXPECT_THAT(arcade.app.status(), HasSubstr(cause));
  }
  EXPECT_TRUE(storage.items.empty());
}

TEST_F(Sharing, TheKeysRunThroughALongListOfReplays) {
  Record record = record::readRecord(storedRecord("2048"));
  for (record.started = 1; record.started <= 60; ++record.started) arcade.app.profile().history().add(record);
  arcade.choose("Replays");
  for (int i = 0; i < 70; ++i) arcade.key("ArrowDown");
  EXPECT_EQ(arcade.app.tree().focused()->id, "row 59");
  EXPECT_LT(arcade.app.tree().nodes().size(), 30);
  arcade.key("Enter");
  EXPECT_THAT(arcade.app.status(), testing::StartsWith("Replay: "));
}

}  // namespace
}  // namespace clew::app
