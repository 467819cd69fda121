#include "games/dive/caves/campaign.hpp"
#include "games/dive/play/making/drafts.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"

namespace clew::dive {
namespace {

using testing::HasSubstr;

/// A place on the screen, in metres from the base.
ui::Vec onPlan(const test::Arcade& arcade, ui::Vec metres) {
  return ui::Vec{ui::real(arcade.fact("base_x")), ui::real(arcade.fact("base_y"))} +
         metres * (ui::real(arcade.fact("scale_percent")) / 100);
}

void touchPlan(test::Arcade& arcade, ui::Event::Kind kind, ui::Vec at, int finger = 1) {
  arcade.app.post({.kind = kind, .device = ui::Device::Touch, .pointer = finger, .at = at});
  arcade.run(0);
}

void strokePlan(test::Arcade& arcade, ui::Vec from, ui::Vec to) {
  const ui::Vec end = onPlan(arcade, to);
  touchPlan(arcade, ui::Event::Kind::PointerDown, onPlan(arcade, from));
  touchPlan(arcade, ui::Event::Kind::PointerMove, end);
  touchPlan(arcade, ui::Event::Kind::PointerUp, end);
}

void makeShaft(test::Arcade& arcade) {
  for (const char* label : {"Crab Dive", "Pause", "Chart", "Your own cave", "Make a cave"})
    arcade.choose(label);
  strokePlan(arcade, {0, 2}, {0, 9});
  for (const char* label : {"Add", "Shell"}) arcade.choose(label);
  arcade.tap(onPlan(arcade, {0, 9}));
}

void holdKey(test::Arcade& arcade, const char* code, float seconds) {
  for (const auto kind : {ui::Event::Kind::KeyDown, ui::Event::Kind::KeyUp}) {
    arcade.app.post({.kind = kind, .key = ui::findKey(code).value()});
    arcade.run(kind == ui::Event::Kind::KeyDown ? seconds : 0);
  }
}

void winShaft(test::Arcade& arcade) {
  holdKey(arcade, "ArrowDown", 3);
  holdKey(arcade, "KeyR", 6);
  ASSERT_EQ(arcade.fact("won"), 1);
}

std::vector<Draft> draftsOf(test::Arcade& arcade) { return loadDrafts(arcade.app.profile()).all; }

TEST(Editor, MarksAFaultWhereItIsAndSaysHowToMendIt) {
  test::MemoryDisk disk;
  test::Arcade arcade(disk, {360, 640});
  makeShaft(arcade);
  for (const char* label : {"Add", "Pearl"}) arcade.choose(label);
  arcade.tap(onPlan(arcade, {8, 16}));
  arcade.think();
  EXPECT_EQ(arcade.fact("faults"), 1);
  EXPECT_THAT(arcade.app.status(), HasSubstr("This is inside rock"));
  arcade.choose("Dig");
  strokePlan(arcade, {0, 9}, {8, 16});
  arcade.think();
  EXPECT_EQ(arcade.fact("faults"), 0);
}

TEST(Editor, SharesACaveOnlyAsItWasFinishedAndKeepsThePlayersOwnDive) {
  test::MemoryDisk disk;
  test::Arcade arcade(disk, {360, 640});
  makeShaft(arcade);
  arcade.choose("Share");
  EXPECT_THROW(arcade.find("Copy link"), std::logic_error);
  arcade.choose("Try it");
  ASSERT_NO_FATAL_FAILURE(winShaft(arcade));
  for (const char* label : {"Share", "Name it"}) arcade.choose(label);
  arcade.system.online().answer(" Well <b>\x1b ");
  arcade.choose("Copy link");
  const std::string link = arcade.system.copied;
  EXPECT_EQ(unpackCave(link.substr(link.rfind('/') + 1)), draftsOf(arcade).at(0).shared);
  EXPECT_THAT(arcade.app.profile().played(), testing::IsEmpty());
  EXPECT_TRUE(readSetup(arcade.slot("dive").options).site.isCampaign());

  for (const char* label : {"Close", "Dig"}) arcade.choose(label);
  strokePlan(arcade, {0, 9}, {5, 9});
  EXPECT_FALSE(draftsOf(arcade).at(0).shared.best);
  arcade.choose("Undo");
  EXPECT_TRUE(draftsOf(arcade).at(0).shared.best);

  test::MemoryDisk other;
  test::Arcade friends(other);
  friends.open("", "Try mine: " + link + '.');
  EXPECT_THAT(friends.app.status(), HasSubstr("Challenge · Well <b>"));
  ASSERT_NO_FATAL_FAILURE(winShaft(friends));
  friends.choose("Share yours");
  arcade.open("", friends.system.copied);
  EXPECT_THAT(arcade.app.status(), HasSubstr("Well <b>"));

  friends.open("", link.substr(0, link.size() - 9));
  EXPECT_THAT(friends.app.status(), HasSubstr("damaged or cut short"));
}

TEST(Editor, KeepsDraftsThroughARestartTwoWindowsAndAnImport) {
  test::MemoryDisk disk;
  test::Arcade first(disk);
  makeShaft(first);
  const std::string exported = first.exportAll();
  test::Arcade second(disk, {1280, 720}, {}, 8);
  second.app.follow(first.app.navigator().route());
  second.run(0.2F);
  EXPECT_EQ(second.fact("things"), 2);
  second.choose("Dig");
  strokePlan(second, {0, 9}, {6, 9});
  first.app.navigator().closeDialogs();
  first.choose("Dig");
  strokePlan(first, {0, 9}, {-6, 9});
  first.run(1);
  EXPECT_EQ(draftsOf(first).size(), 2) << "neither window writes over the other's work";
  first.open("all.clewdata", exported);
  EXPECT_EQ(draftsOf(first).size(), 3) << "and neither does an import";
}

TEST(Editor, StartsFromACopyOfAnyCaveOfTheCampaign) {
  test::MemoryDisk disk;
  test::Arcade arcade(disk);
  for (const char* label :
       {"Crab Dive", "Pause", "Chart", "Your own cave", "Copy a cave", "Quarry", "Pulley"})
    arcade.choose(label);
  EXPECT_EQ(draftsOf(arcade).at(0).shared, (SharedCave{"Copy of Pulley", campaignCave(19, 1)}));
}

TEST(Editor, TwoFingersMoveTheViewAndDrawNothing) {
  using Touch = ui::Event::Kind;
  test::MemoryDisk disk;
  test::Arcade arcade(disk, {360, 640});
  for (const char* label : {"Crab Dive", "Pause", "Chart", "Your own cave", "Make a cave"})
    arcade.choose(label);
  const ui::Figures before = arcade.app.navigator().page().inspect();
  touchPlan(arcade, Touch::PointerDown, {150, 400});
  touchPlan(arcade, Touch::PointerDown, {210, 400}, 2);
  touchPlan(arcade, Touch::PointerMove, {270, 400}, 2);
  touchPlan(arcade, Touch::PointerUp, {150, 400});
  touchPlan(arcade, Touch::PointerUp, {270, 400}, 2);
  EXPECT_NEAR(
      static_cast<double>(arcade.fact("scale_percent")) / static_cast<double>(before.at("scale_percent")), 2,
      0.05);
  EXPECT_EQ(arcade.fact("corners"), before.at("corners"));
  EXPECT_THAT(draftsOf(arcade), testing::IsEmpty());
}

TEST(Editor, CanBeWorkedByKeysAloneAndBackLeadsOutStepByStep) {
  test::MemoryDisk disk;
  test::Arcade arcade(disk);
  for (const char* label : {"Crab Dive", "Pause", "Edit a copy"}) arcade.choose(label);
  const int64_t things = arcade.fact("things");
  for (const char* code : {"Digit4", "Enter", "Space"}) arcade.key(code);
  EXPECT_EQ(arcade.fact("things"), things + 1);
  arcade.key("KeyZ");
  EXPECT_EQ(arcade.fact("things"), things);
  arcade.key("Tab");
  EXPECT_NE(arcade.app.tree().focused(), nullptr);
  for (const char* code : {"Escape", "Enter"}) arcade.key(code);
  EXPECT_EQ(arcade.fact("ticks"), 0);
  app::Navigator& navigator = arcade.app.navigator();
  for (const char* route : {"dive/make/[0-9a-f]+", "dive/chart", "dive"}) {
    navigator.backTo(navigator.depth() - 1);
    EXPECT_THAT(navigator.route(), testing::MatchesRegex(route));
  }
}

}  // namespace
}  // namespace clew::dive
