#include "games/cycles/engine/requests.hpp"
#include "games/cycles/engine/territory.hpp"
#include "games/cycles/play/arenas.hpp"
#include "games/cycles/play/rivals.hpp"
#include "games/cycles/rules/generated.hpp"
#include "games/cycles/rules/map.hpp"
#include "games/cycles/rules/rules.hpp"
#include "games/cycles/screen/controls.hpp"
#include "support/arcade.hpp"
#include "support/checks.hpp"

namespace clew::cycles {
namespace {

using enum core::Direction;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Arenas, EachLooksTheSameFromBothStarts) {
  for (const core::Asset& arena : arenaMaps()) {
    const Round round = parseMap(builtInArena(std::string(arena.name)).map);
    const Territory territory(round);
    EXPECT_FALSE(territory.cut()) << arena.name;
    EXPECT_EQ(territory.count(kBlue), territory.count(kRed)) << arena.name;
  }
  EXPECT_EQ(arenaMaps().size() + 1, kArena.options.size());
}

TEST(Drill, EveryRegionHasRoomToRide) {
  for (int number = 1; number <= kLastDrill; ++number) {
    const Round round = drillRound(number);
    EXPECT_GE(distancesFrom(round.field, round.bikes[kBlue].head()).size(), 80) << number;
  }
}

class CyclesArcade : public testing::Test {
 protected:
  CyclesArcade() { arcade.press("Light Cycles"); }

  void choose(const std::string& menu, const std::string& item) {
    arcade.press(menu);
    arcade.press(item);
  }
  void drop(const std::string& name, const std::string& bytes) {
    arcade.open(name, bytes);
    arcade.run(0.2F);
  }
  void runUntil(const std::string& words) {
    for (int i = 0; i < 3000 && arcade.app.status().find(words) == std::string::npos; ++i) arcade.run(0.2F);
    ASSERT_THAT(arcade.app.status(), HasSubstr(words));
  }

  test::MemoryDisk storage;
  test::Arcade arcade{storage};
};

TEST_F(CyclesArcade, AReplyReachesOnlyATaskThatIsStillHeld) {
  const Round left = parseMap("4 2\n  1#\n###2\n");
  auto dropped =
      arcade.app.context().tasks.ask("cycles", MoveRequest{left, kBlue, {}, std::chrono::milliseconds(5)});
  arcade.background.finish();
  dropped.reset();
  const auto held = arcade.app.context().tasks.ask(
      "cycles", FillRequest{parseMap("4 2\n#1  \n2###\n"), std::chrono::milliseconds(5)});
  arcade.run(0);
  EXPECT_FALSE(held->reply() || held->finished());
  arcade.background.finish();
  arcade.run(0);
  EXPECT_TRUE(held->finished());
  EXPECT_THAT(held->reply().value().moves, ElementsAre(Right, Right));

  arcade.app.context().tasks.ask("cycles", MoveRequest{classicRound(), kRed, {}, std::chrono::hours(1)});
  EXPECT_TRUE(arcade.background.worker.busy());
  arcade.run(0);
  EXPECT_FALSE(arcade.background.worker.busy());
}

TEST_F(CyclesArcade, AChampionThatIsLateStillRidesSafely) {
  choose("Level", "Champion");
  arcade.key("Space");
  arcade.key("ArrowLeft");
  runUntil("Champion wins the round");
  EXPECT_EQ(arcade.fact("late"), 17);
}

TEST_F(CyclesArcade, AMatchWithHelpIsCountedApart) {
  choose("Game", "Show territory");
  drop("cut.txt", "9 4\n #\n #\n ########\n1#2      \n");
  arcade.key("Space");
  arcade.run(1.04F);
  EXPECT_THAT(arcade.canvas.texts, testing::IsSupersetOf({"You: 2 cells", "Easy: 5 cells"}));
  runUntil("Easy wins the match");
  EXPECT_TRUE(arcade.canvas.texts.contains("Won 0 · Lost 0 · 1 eased"));
  choose("Game", "Statistics…");
  EXPECT_TRUE(arcade.canvas.texts.contains("Eased: Won 0 · Lost 1"));
}

TEST_F(CyclesArcade, TheStrengthSliderKeepsTheFocusAsItsLabelChanges) {
  choose("Level", "Champion's strength…");
  arcade.run(0.3F);
  for (int i = 0; i < 5 && (arcade.app.tree().focused() == nullptr ||
                            arcade.app.tree().focused()->role != ui::Role::Slider);
       ++i)
    arcade.key("Tab");
  for (int i = 0; i < 3; ++i) arcade.key("ArrowLeft");
  EXPECT_EQ(arcade.app.tree().focused()->label, "Strength 7");
}

TEST_F(CyclesArcade, ANewArenaAsksBeforeItEndsAMatchAndABadMapChangesNothing) {
  arcade.key("Space");
  arcade.run(1.3F);
  drop("bad.txt", "3 2\n1 2\n####\n");
  EXPECT_THAT(arcade.app.status(), HasSubstr("line 3: the row has 4 cells"));
  arcade.press("OK");
  choose("Arena", "Courtyard");
  arcade.press("Keep playing");
  EXPECT_GT(arcade.fact("ticks"), 0);
  choose("Arena", "Courtyard");
  arcade.press("New match");
  EXPECT_EQ(arcade.fact("blueX"), 7);

  test::Arcade later(storage);
  later.press("Light Cycles");
  EXPECT_EQ(later.fact("blueX"), 7);
}

TEST_F(CyclesArcade, AMapWithBothStartsWalledInIsRefused) {
  for (const char* map : {"5 1\n1###2\n", "7 1\n1 ### 2\n"}) {
    drop("walled.txt", map);
    EXPECT_THAT(arcade.app.status(), HasSubstr("both starts are walled in"));
    arcade.press("OK");
  }
}

TEST_F(CyclesArcade, TheScreenNamesTheArenaAndChampionsStrength) {
  arcade.app.settings().set(kStrength, "7");
  choose("Level", "Champion");
  choose("Arena", "Pillars");
  EXPECT_THAT(arcade.canvas.texts,
              testing::IsSupersetOf({"Champion 7/10", "Pillars", "Pillars · Tap to start"}));
}

TEST_F(CyclesArcade, AnEarlierDrillCanBeChosenAgain) {
  choose("Level", "Filling drill");
  for (const char* drill : {"Filling drill 2", "Filling drill 3", "Filling drill 1"}) {
    choose("Level", "Choose a drill…");
    arcade.choose(drill);
    EXPECT_THAT(arcade.app.status(), HasSubstr(drill));
  }
}

TEST_F(CyclesArcade, WatchedDrawsComeToAnEndAndAreNotSaved) {
  drop("headon.txt", "3 1\n1 2\n");
  choose("Level", "Watch two levels…");
  arcade.press("Watch");
  runUntil("The match is drawn");
  EXPECT_EQ(arcade.fact("draws"), 15);
  EXPECT_TRUE(storage.keys("games/").empty());
  EXPECT_TRUE(arcade.slot("cycles-easy").inputs.empty());
}

TEST_F(CyclesArcade, ARecordIsReplayedWithItsForfeit) {
  record::Playthrough game(
      kRules, {{"blue", "./bots/mine"}, {"red", "hard"}, {"rounds", "1"}, {"blue_forfeit", "hung"}}, 1, 0);
  game.play(packMoves({Left, Right}));
  game.play(packForfeit(kBlue));
  drop("round.clew", record::writeRecord(game.record()));
  runUntil("mine forfeits: hung");
  EXPECT_EQ(arcade.fact("step"), 2);
}

/// Two people at one phone, on an open field of 31 x 31 cells.
struct SharedPhone {
  SharedPhone(ui::Vec size, Cell blue, Cell red) : arcade(storage, size) {
    std::vector<std::string> rows(31, std::string(31, ' '));
    rows.at(static_cast<size_t>(blue.y)).at(static_cast<size_t>(blue.x)) = '1';
    rows.at(static_cast<size_t>(red.y)).at(static_cast<size_t>(red.x)) = '2';
    std::string map = "31 31\n";
    for (const std::string& row : rows) map += row + '\n';
    for (const char* label : {"Light Cycles", "Level", "Two players"}) arcade.choose(label);
    arcade.open("field.txt", map);
    arcade.key("Space");
  }

  void swipe(ui::Vec from, ui::Vec travel) {
    using enum ui::Event::Kind;
    for (const auto& [kind, at] : {std::pair{PointerDown, from}, {PointerUp, from + travel}})
      arcade.app.post({.kind = kind, .device = ui::Device::Touch, .pointer = 1, .at = at});
  }

  /// Lets the bikes ride a few cells, and gives the column of each.
  std::array<int64_t, 2> ride() {
    for (int i = 0; i < 200 && arcade.fact("ticks") < 2; ++i) arcade.run(0.02F);
    return {arcade.fact("blueX"), arcade.fact("redX")};
  }

  test::MemoryDisk storage;
  test::Arcade arcade;
};

TEST(CyclesReview, NamesDirectionsAsTheScreenShowsThem) {
  record::Playthrough game(kRules, {{"rounds", "1"}}, 1, 0);
  while (!game.game().over()) game.play(packMoves({Up, Right}));
  for (const auto& [size, words] : {std::pair{ui::Vec{1280, 720}, "Blue kept going up, and hit a wall."},
                                    {{360, 640}, "Blue kept going left, and hit a wall."}}) {
    test::MemoryDisk storage;
    test::Arcade arcade(storage, size);
    arcade.app.review(game);
    arcade.think();
    arcade.run(0.1F);
    EXPECT_THAT(arcade.app.status(), HasSubstr(words));
  }
}

TEST(TwoPlayers, EachSwipesOnTheHalfWhereTheirBikeStarts) {
  struct Case {
    ui::Vec screen;
    Cell blue;
    Cell red;
    ui::Vec nearBlue;
  };
  constexpr ui::Vec kWide{640, 360};
  constexpr ui::Vec kUpright{360, 640};
  for (const Case& each :
       {Case{kWide, {8, 8}, {22, 22}, {200, 250}}, Case{kWide, {22, 8}, {8, 22}, {440, 250}},
        Case{kWide, {15, 22}, {15, 8}, {200, 250}}, Case{kWide, {15, 8}, {15, 22}, {200, 120}},
        Case{kUpright, {8, 8}, {22, 22}, {100, 450}}, Case{kUpright, {22, 8}, {8, 22}, {100, 200}},
        Case{kUpright, {15, 22}, {15, 8}, {260, 200}}, Case{kUpright, {15, 8}, {15, 22}, {100, 200}}}) {
    SharedPhone phone(each.screen, each.blue, each.red);
    const ui::Vec toHigherColumns = each.screen == kUpright ? ui::Vec{0, -40} : ui::Vec{40, 0};
    phone.swipe(each.nearBlue, toHigherColumns);
    phone.swipe(each.screen - each.nearBlue, toHigherColumns * -1);
    EXPECT_THAT(phone.ride(), ElementsAre(each.blue.x + 2, each.red.x - 2))
        << "blue at " << each.blue.x << ", " << each.blue.y << " on a width of " << each.screen.x;
  }
}

TEST(TwoPlayers, TapsTurnLeftAndRightAsEachPlayerSeesTheirHalf) {
  // Blue starts on the right, which is the top of an upright phone, where its player faces down.
  for (const auto& [screen, bluesRight, redsLeft] :
       {std::array<ui::Vec, 3>{{{640, 360}, {520, 250}, {120, 250}}}, {{{360, 640}, {90, 200}, {90, 450}}}}) {
    SharedPhone phone(screen, {22, 8}, {8, 22});
    phone.arcade.app.settings().turn(kRelativeSteering, true);
    phone.arcade.tap(bluesRight);
    phone.arcade.tap(redsLeft);
    EXPECT_THAT(phone.ride(), ElementsAre(24, 6)) << screen.x;
  }
}

TEST_F(CyclesArcade, ADrillIsScoredAgainstAFillThatCanBeWatched) {
  choose("Level", "Filling drill");
  arcade.background.finish();
  arcade.key("Space");
  runUntil("% of the best possible, ");
  const std::string status = arcade.app.status();
  EXPECT_THAT(status, HasSubstr("Cells filled: 9"));
  arcade.press("Show best");
  runUntil("Cells filled: " + std::to_string(std::stoi(status.substr(status.find("possible, ") + 10))));
  arcade.press("Play");
  EXPECT_TRUE(arcade.canvas.texts.contains("Filling drill 1 · Your best: 9 · Tap to start"));
  EXPECT_THAT(arcade.app.status(), testing::EndsWith("Tap to start"));
}

}  // namespace
}  // namespace clew::cycles
