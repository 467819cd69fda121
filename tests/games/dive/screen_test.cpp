#include <deque>

#include "core/date.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/caves/tiled/writer.hpp"
#include "games/dive/obvious_diver.hpp"
#include "games/dive/places.hpp"
#include "games/dive/play/definition.hpp"
#include "games/dive/screen/play_screen.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"
#include "support/stored_dives.hpp"

namespace clew::dive {
namespace {

using testing::HasSubstr;

/// Makes these moves in the dive on the screen, as another window would.
void playElsewhere(test::Arcade& arcade, std::span<const record::Input> inputs) {
  record::Playthrough dive = games::catalog().replay(arcade.slot(kOwnSlot));
  for (const record::Input input : inputs) dive.play(input);
  arcade.app.profile().slots().save(dive.record(), arcade.now);
  arcade.run(0);
}

/// The last step is left to the screen, so that it sees the end.
void finishDive(test::Arcade& arcade, const std::vector<record::Input>& inputs) {
  playElsewhere(arcade, std::span(inputs).first(inputs.size() - 1));
  arcade.key("KeyR");
  arcade.run(2.2F);
  ASSERT_EQ(arcade.fact("over"), 1);
}

void finishStored(test::Arcade& arcade, std::string_view cave, std::string_view kind) {
  finishDive(arcade, test::storedDive(cave, kind).inputs());
}

void chooseCave(test::Arcade& arcade, const char* region, const char* cave) {
  for (const char* label : {"Pause", "Chart", region, cave}) arcade.choose(label);
}

TEST(Campaign, LeadsFromCaveToCaveAndRegionToRegionAndTheChartShowsWhatIsLeft) {
  test::MemoryDisk storage;
  {
    test::Arcade arcade(storage, {360, 640});
    arcade.press("Crab Dive");
    for (size_t chapter = 0; chapter < kCavesARegion; ++chapter) {
      ASSERT_NO_FATAL_FAILURE(finishStored(arcade, kDives[chapter], chapter == 1 ? "pearls" : "time"));
      arcade.press(chapter + 1 < kCavesARegion ? "Next dive" : "On to: Pillars");
    }
    EXPECT_THAT(arcade.app.status(), HasSubstr("Crab Dive: The porch"));
  }
  test::Arcade arcade(storage);
  arcade.app.follow("dive/chart");
  arcade.run(0.3F);
  EXPECT_THAT(arcade.app.status(), HasSubstr("Dives done: 6 of 48"));
  arcade.choose("Shallows");
  EXPECT_EQ(arcade.app.navigator().route(), "dive/chart/shallows");
  EXPECT_EQ(arcade.find("First dip").value, "Done. Pearls: 0. Medals: 2.");
  EXPECT_EQ(arcade.find("Keyhole").value, "Done. Pearls: 3. Medals: 0.");
}

TEST(Campaign, TheTrenchLeadsToTheEndingAndTheAbyssWhichIsRemembered) {
  test::MemoryDisk storage;
  {
    test::Arcade arcade(storage, {360, 640});
    arcade.press("Crab Dive");
    chooseCave(arcade, "Trench", "Trench");
    ASSERT_NO_FATAL_FAILURE(finishStored(arcade, "trench", "pearls"));
    arcade.press("Light the lamp");
    arcade.run(5);
    EXPECT_THAT(arcade.app.status(), HasSubstr("Pearls: 3 of 144"));
    arcade.press("The Abyss");
    ASSERT_NO_FATAL_FAILURE(
        finishDive(arcade, autoDive(start(readSetup(arcade.slot(kOwnSlot).options))).inputs()));
    EXPECT_THAT(arcade.app.status(), HasSubstr("65 m down: your best depth"));
  }
  test::Arcade arcade(storage);
  arcade.now += core::kDay;
  arcade.app.follow("dive/chart");
  arcade.run(0.3F);
  EXPECT_TRUE(arcade.canvas.texts.contains("Best depth 65 m"));
  arcade.press("The Abyss");
  EXPECT_THAT(arcade.app.status(), HasSubstr("The Abyss, cave 2"));
}

TEST(Ghost, OfThePlayersFastestDiveSwimsOnceTheCaveIsWonAndAFriendsComesWithALink) {
  test::MemoryDisk storage;
  test::Arcade arcade(storage);
  arcade.press("Crab Dive");
  EXPECT_EQ(arcade.fact("ghost"), 0);
  ASSERT_NO_FATAL_FAILURE(finishStored(arcade, "lagoon", "time"));
  arcade.choose("Again");
  EXPECT_EQ(arcade.fact("ghost"), 1);

  const record::Playthrough friends = test::storedDive("keyhole", "time");
  arcade.open("", games::catalog().linkTo(friends.record()).value());
  arcade.choose("Try to beat it");
  arcade.key("ArrowDown");
  arcade.run(1);
  const record::Record attempt = arcade.slot("dive-challenge");
  const Ghost ghost(games::catalog().replay(attempt), Progress(arcade.app.profile().history()),
                    arcade.app.profile().history());
  EXPECT_EQ(ghost.at(150), friends.seek(150)->position());
  EXPECT_TRUE(record::readGhost(games::catalog().shareable(attempt).options).empty());
  arcade.key("KeyN");
  EXPECT_EQ(std::pair(arcade.fact("ticks"), arcade.fact("ghost")), std::pair(int64_t{0}, int64_t{1}))
      << "it starts again at once";
}

TEST(Reload, KeepsTheGoldDotsAndGoesOnWithAHaul) {
  std::deque<test::MemoryDisk> disks;
  const auto reloadAfter = [&](const char* region, const char* cave, const Swimmer& diver) {
    test::MemoryDisk& storage = disks.emplace_back();
    {
      test::Arcade arcade(storage);
      arcade.press("Crab Dive");
      chooseCave(arcade, region, cave);
      playElsewhere(arcade, diver.inputs());
    }
    auto arcade = std::make_unique<test::Arcade>(storage);
    arcade->press("Crab Dive");
    return arcade;
  };
  Swimmer stretched(startOf("pillars"));
  stretched.swim(routeOf({{27, 7}, {39.5F, 22}, {37.5F, 30.2F}, {24, 36.5F}, {15, 42}}));
  EXPECT_EQ(reloadAfter("Pillars", "Pillars", stretched)->fact("gold_dots"), 1);

  const auto hauled = reloadAfter("Clam beds", "Clam beds", ObviousDiver(startOf("clams")).swimmer());
  EXPECT_THAT(hauled->app.status(), HasSubstr("Out of air! I've got you."));
  hauled->run(12);
  EXPECT_LT(hauled->fact("hose"), 3000);
}

TEST(TwoDivers, EachHalfOfTheKeyboardAndOfATouchScreenSteersItsOwn) {
  test::MemoryDisk storage;
  test::Arcade arcade(storage, {360, 640});
  arcade.press("Crab Dive");
  chooseCave(arcade, "Two divers", "Hand in hand");
  const int64_t middle = arcade.fact("x");
  const auto apart = [&] { return std::pair(arcade.fact("x") - middle, arcade.fact("buddy_x") - middle); };
  using Kind = ui::Event::Kind;
  for (const Kind kind : {Kind::KeyDown, Kind::KeyUp}) {
    for (const char* code : {"KeyA", "ArrowRight"})
      arcade.app.post({.kind = kind, .key = ui::findKey(code).value()});
    arcade.run(0.5F);
  }
  EXPECT_THAT(apart(), testing::Pair(testing::Lt(-150), testing::Gt(150)));

  for (const auto& [kind, inward] : {std::pair{Kind::PointerDown, 0.F}, {Kind::PointerMove, 50.F}}) {
    arcade.app.post({.kind = kind, .device = ui::Device::Touch, .pointer = 1, .at = {60 + inward, 300}});
    arcade.app.post({.kind = kind, .device = ui::Device::Touch, .pointer = 2, .at = {300 - inward, 300}});
  }
  arcade.run(1.2F);
  EXPECT_THAT(apart(), testing::Pair(testing::Gt(100), testing::Lt(-100)));
}

TEST(OwnCave, TheChartOffersTheStarterMapToSaveAndToDiveIn) {
  test::MemoryDisk storage;
  test::Arcade arcade(storage);
  for (const char* label : {"Crab Dive", "Pause", "Chart", "Your own cave", "The starter map", "Save it"})
    arcade.choose(label);
  EXPECT_THAT(inspect(readTiledMap(arcade.system.saved.bytes)).problems, testing::IsEmpty());
  for (const char* label : {"Your own cave", "The starter map", "Dive in it"}) arcade.choose(label);
  EXPECT_THAT(arcade.app.status(), HasSubstr("Crab Dive: The starter map."));
}

TEST(OwnCave, AFileThatCannotBeReadChangesNothingAndAGoodOneAsksFirst) {
  test::MemoryDisk storage;
  test::Arcade arcade(storage);
  const std::string map = test::fixture("caves/features.tmj");
  const auto drop = [&](const std::string& name, const std::string& bytes) {
    arcade.open(name, bytes);
    arcade.run(0.3F);
    return arcade.app.status();
  };
  arcade.press("Crab Dive");
  arcade.key("ArrowDown");
  arcade.run(1);
  arcade.app.go("");
  const auto stored = storage.items;
  EXPECT_THAT(drop("cut.tmj", map.substr(0, 900)), HasSubstr("\"cut.tmj\": it is cut short"));
  EXPECT_EQ(arcade.app.navigator().route(), "");
  EXPECT_EQ(storage.items, stored);

  EXPECT_THAT(drop("narrow.TMJ", writeTiledMap(shaftWith(0.5F))), HasSubstr("narrower than the diver"));
  EXPECT_THAT(drop("Грот.tmj", map), HasSubstr("Give up this dive?"));
  arcade.press("Give it up");
  EXPECT_THAT(arcade.app.status(), HasSubstr("Crab Dive: Грот."));
}

}  // namespace
}  // namespace clew::dive
