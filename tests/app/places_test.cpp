// What an address leads back to after a reload, and what Back closes.

#include "core/date.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"

namespace clew::app {
namespace {

class Places : public testing::Test {
 protected:
  static auto says(const std::string& words) { return testing::HasSubstr(words); }
  std::string status() const { return arcade->app.status(); }
  Navigator& navigator() { return arcade->app.navigator(); }

  void choose(std::initializer_list<const char*> labels) {
    for (const char* label : labels) arcade->choose(label);
  }

  void reload(int64_t later = 0) {
    const std::string route = navigator().route();
    const int64_t now = arcade->now;
    arcade->app.setFocused(false);
    arcade.emplace(disk);
    arcade->now = now + later;
    arcade->app.follow(route);
    arcade->run(3);
  }

  void back() {
    navigator().backTo(navigator().depth() - 1);
    arcade->run(0);
  }

  test::MemoryDisk disk = test::savedFolder("v1");
  std::optional<test::Arcade> arcade{disk};
};

TEST_F(Places, AReloadReturnsToTheEditorTheLessonAndTheChartAndBackLeadsToTheGame) {
  for (const auto& [game, door, route] : {std::tuple{"2048", "Set up", "2048/setup"},
                                          {"2048", "Lesson", "2048/lesson"},
                                          {"2048", "Snake trainer", "2048/trainer"},
                                          {"dive", "Chart", "dive/chart"}}) {
    arcade->app.go(game);
    if (std::string_view(game) == "dive") arcade->app.showPause();
    arcade->run(0.2F);
    if (std::string_view(route) == "2048/lesson" || std::string_view(route) == "2048/trainer")
      choose({"Train"});
    choose({door});
    const std::string shown = status();
    ASSERT_EQ(navigator().route(), route);
    reload();
    EXPECT_EQ(status(), shown);
    EXPECT_EQ(navigator().depth(), 2);
    back();
    EXPECT_EQ(navigator().route(), game);
  }
}

TEST_F(Places, TheEndingIsNotShownBeforeItIsEarned) {
  arcade->app.follow("dive/ending");
  arcade->run(0);
  EXPECT_EQ(navigator().route(), "dive/chart");
}

TEST_F(Places, AReloadReturnsToTheResultOfADailyGameAndToItsReplay) {
  choose({"Daily", "2048"});
  test::lose2048(*arcade);
  reload();
  EXPECT_THAT(status(), testing::AllOf(says("Today's daily"), says("No moves left")));
  const int64_t score = arcade->fact("score");
  choose({"All games", "Daily · 1", "2048"});
  reload();
  EXPECT_THAT(status(), says("Replay: Daily 2048"));
  EXPECT_EQ(arcade->fact("score"), score);
  choose({"Review this game"});
  reload();
  arcade->think();
  EXPECT_EQ(arcade->fact("reviewed"), 1);
  back();
  EXPECT_EQ(navigator().route(), "daily");
}

TEST_F(Places, AReloadReturnsToTheLessonsChapter) {
  arcade->app.follow("2048/lesson-2");
  arcade->run(0);
  EXPECT_THAT(status(), says("The collapse"));
  EXPECT_EQ(navigator().route(), "2048/lesson-2");
}

TEST_F(Places, ALaterVisitOpensThePlayersOwnGameInPlaceOfAnOldResult) {
  choose({"Daily", "2048"});
  test::lose2048(*arcade);
  reload(core::kHour);
  EXPECT_THAT(status(), testing::StartsWith("2048."));
}

TEST_F(Places, AReloadReturnsToTheResultOfAMatch) {
  choose({"Light Cycles"});
  for (int tries = 0; tries < 200 && arcade->fact("blue") < 5 && arcade->fact("red") < 5; ++tries) {
    arcade->key("Space");
    arcade->run(2);
  }
  const std::pair score{arcade->fact("blue"), arcade->fact("red")};
  ASSERT_EQ(std::max(score.first, score.second), 5);
  reload();
  EXPECT_EQ(std::pair(arcade->fact("blue"), arcade->fact("red")), score);
  reload(core::kHour);
  EXPECT_EQ(arcade->fact("blue") + arcade->fact("red"), 0);
}

TEST_F(Places, TheAddressOfAReplayThatIsNotHereSaysSo) {
  arcade->app.follow("replays/replay-0123");
  arcade->run(0);
  EXPECT_EQ(navigator().route(), "replays");
  EXPECT_THAT(status(), says("not stored on this device"));
}

TEST_F(Places, JustAfterMidnightTheDailyDialogStartsWithYesterdaysResult) {
  choose({"Daily", "2048"});
  test::lose2048(*arcade);
  const auto isFirst = [&] {
    arcade->app.showDaily();
    arcade->run(0.2F);
    const bool first = arcade->find("Share yesterday's results").rect.y < arcade->find("Light Cycles").rect.y;
    choose({"Close"});
    return first;
  };
  arcade->now += 13 * core::kHour;
  EXPECT_TRUE(isFirst());
  arcade->now += 5 * core::kHour;
  EXPECT_FALSE(isFirst());
}

}  // namespace
}  // namespace clew::app
