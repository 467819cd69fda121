#include "games/dive/rules/movers.hpp"

#include "games/dive/caves/check.hpp"
#include "games/dive/caves/tiled/writer.hpp"
#include "games/dive/places.hpp"
#include "games/dive/rules/gates.hpp"
#include "support/checks.hpp"

namespace clew::dive {
namespace {

Thing sliding(Kind kind, ui::Rect rect, ui::Vec by) {
  Thing thing = makeThing(kind);
  thing.outline = box(kind, rect).outline;
  thing.dx = place(by).x;
  thing.dy = place(by).y;
  return thing;
}

/// 20 m under the raft, on a rail that leads 4 m up.
Thing blockBelow() { return sliding(Kind::Block, {-1, 19, 2, 2}, {0, -4}); }

const Route kUnderAndUp = routeOf({{-2, 19}, {-1.8F, 22}, {1.8F, 22}, {1.8F, 10}});

/// A floor 10 m down, with a gap under the raft, and this in the gap.
Swimmer diverAbove(const Thing& door, float halfGap) {
  return diverAmong(
      {door, box(Kind::Rock, {-200, 9, 200 - halfGap, 2}), box(Kind::Rock, {halfGap, 9, 200, 2})});
}

TEST(Block, IsDraggedByAHoseThatTurnsRoundItAndNotByOneThatPassesOrByTheDiver) {
  Thing block = blockBelow();
  block.opens = 0;
  Swimmer diver = diverAmong({block, box(Kind::Gate, {30, 10, 1, 5})});
  ASSERT_TRUE(diver.swim(routeOf({{-2, 19}, {-1, 30}})) && diver.reel());
  hold(diver, {64, Command::kFullEffort}, 6 * kSecond);
  EXPECT_EQ(diver.state().movers[0].travel, 0);
  ASSERT_TRUE(diver.reel() && diver.swim(kUnderAndUp));
  EXPECT_TRUE(hasArrived(diver.state().movers[0]));
  EXPECT_FALSE(isShut(diver.state(), 0));
}

TEST(Block, TwoStrandsPullTwiceAsHardAsOneAndAHeavyOneNeedsMore) {
  Thing block = blockBelow();
  block.weight = 250;
  Swimmer diver = diverAmong({block});
  ASSERT_TRUE(diver.swim(kUnderAndUp));
  EXPECT_NEAR(dragOn(diver.state(), diver.state().movers[0]), 200, 3);
  EXPECT_EQ(diver.state().movers[0].travel, 0);
}

TEST(Block, OneThatSinksStaysUpOnlyWhileItIsHeld) {
  Thing block = blockBelow();
  block.sinks = centimetresPerSecond(200);
  Swimmer diver = diverAmong({block});
  ASSERT_TRUE(diver.swim(kUnderAndUp) && diver.wait(3 * kSecond));
  EXPECT_TRUE(hasArrived(diver.state().movers[0]));
  ASSERT_TRUE(diver.reel() && diver.wait(3 * kSecond));
  EXPECT_EQ(diver.state().movers[0].travel, 0);
}

TEST(Sluice, PinchesTheHoseThatItShutsOnUnlessItLeavesACrack) {
  for (const float crack : {0.F, 0.4F}) {
    Swimmer diver =
        diverAbove(sliding(Kind::Sluice, {-2, 9.5F, crack > 0 ? 3.5F - crack : 4, 1}, {-4, 0}), 1.5F);
    ASSERT_TRUE(diver.swim(routeOf({{0, 20}})));
    while (diver.state().ticks < 7 * kSecond) diver.step({});
    EXPECT_EQ(diver.state().pinch().has_value(), crack == 0);
    EXPECT_TRUE(diver.wait(2 * kSecond));
    EXPECT_FALSE(diver.state().pinch());
  }
}

TEST(Sluice, NeverKeepsTheWinchWaitingAndATapOnReelDoesNotOpenIt) {
  Thing sluice = sliding(Kind::Sluice, {-2, 9.5F, 4, 1}, {-4, 0});
  sluice.period = 60 * kSecond;
  sluice.shut = 56 * kSecond;
  Swimmer diver = diverAbove(sluice, 1.5F);
  ASSERT_TRUE(diver.swim(routeOf({{0, 16}})) && diver.wait(3 * kSecond));
  hold(diver, {.reel = true}, kSecond / 4);
  EXPECT_TRUE(diver.state().pinch());
  const int32_t before = diver.state().ticks;
  EXPECT_TRUE(diver.reel());
  EXPECT_LT(diver.state().ticks - before, 4 * kSecond);
}

TEST(Mill, CarriesADiverOnlyTheWayThatItTurnsAndGivesWayToTheWinch) {
  Swimmer diver(startOf("turnstile"));
  const Fixed2 hub = diver.state().movers[0].thing->at;
  const Fixed2 door = hub + place({6, 0});
  ASSERT_TRUE(diver.swim({hub - place({0, 7})}));

  // The door is a quarter turn clockwise from the way in, and this mill turns the other way.
  Swimmer against = diver;
  for (int tick = 0; tick < 4 * kSecond; ++tick)
    against.step({angleOf(door - against.state().lead().at()), Command::kFullEffort});
  EXPECT_FALSE(isWithin(against.state().lead().at(), door, 2 * kMetre));

  ASSERT_TRUE(diver.swim({hub, door}));
  bool gaveWay = false;
  while (diver.state().hoseOut() > 0 && diver.state().ticks < 60 * kSecond)
    gaveWay |= diver.step({.reel = true}).gaveWay;
  EXPECT_TRUE(gaveWay);
  EXPECT_EQ(diver.state().hoseOut(), 0);
  EXPECT_TRUE(diver.state().movers[0].rock) << "it is back";
}

TEST(Movers, TheAutomaticDiverGetsPastEachKind) {
  for (const std::string_view name : {"first-pull", "tide-gate", "clock"})
    EXPECT_TRUE(isComplete(autoDive(startOf(name)).state())) << name;
}

TEST(Movers, TheCheckNamesOneThatCannotMoveOrCannotBeReached) {
  const auto problemsWith = [](const std::vector<Thing>& things) {
    Cave cave = shaftWith(2);
    cave.things.insert(cave.things.end(), things.begin(), things.end());
    std::string all;
    for (const Problem& problem : inspect(readTiledMap(writeTiledMap(cave))).problems)
      all += problem.cause.what();
    return all;
  };
  Thing block = sliding(Kind::Block, {3, 15, 2, 2}, {0, -3});
  block.opens = 0;
  const Thing gate = box(Kind::Gate, {7, 8.5F, 4, 1});
  EXPECT_THAT(problemsWith({gate, block}), testing::HasSubstr("what opens this gate is out of reach"));
  block.outline = box(Kind::Block, {2, 5, 2, 2}).outline;
  EXPECT_EQ(problemsWith({gate, block}), "");
  EXPECT_EQ(problemsWith({sliding(Kind::Sluice, {7, 8.5F, 4, 1}, {})}),
            "the sluice has nowhere to slide: set \"dx\" or \"dy\"");
}

}  // namespace
}  // namespace clew::dive
