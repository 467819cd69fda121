#include "games/dive/caves/better_way.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/places.hpp"
#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/creatures.hpp"
#include "games/dive/rules/gates.hpp"
#include "games/dive/rules/hook.hpp"
#include "games/dive/screen/overlay/crab_talk.hpp"
#include "games/dive/screen/world/lighting.hpp"
#include "support/checks.hpp"

namespace clew::dive {
namespace {

using test::refusal;
using ui::Vec;
using Place = Item::Place;

Swimmer diverIn(std::string_view dive) { return Swimmer(startOf(dive)); }

size_t firstOf(const Swimmer& diver, Kind kind) {
  const std::vector<Item>& items = diver.state().items;
  return static_cast<size_t>(
      std::find_if(items.begin(), items.end(), [kind](const Item& item) { return item.kind == kind; }) -
      items.begin());
}

std::optional<Route> shortestTo(const Swimmer& diver, size_t item) {
  const PathFinder finder(diver.state(), diver.state().lead().at(), {});
  return finder.routeTo(finder.hookPositions(diver.state().items[item].at, 5 * kMetre));
}

TEST(Shallows, TheFarShellIsBeyondTheHoseButNotBeyondTheHook) {
  Swimmer diver = diverIn("shallows");
  ASSERT_TRUE(diver.swim(routeOf({{26.5F, 7}, {30.2F, 13}, {34, 17.5F}, {35.5F, 21.8F}, {37.2F, 22.9F}})));
  EXPECT_FALSE(diver.swim({diver.state().items[2].at}));
  EXPECT_LT(metres(diver.state().hoseLeft()), 0.05);
  EXPECT_EQ(diver.state().items[2].place, Place::Lying);
  EXPECT_TRUE(diver.hook(2));
}

TEST(Pillars, TheWayDownTheFallenPillarFallsShortAndTheOtherSideDoesNot) {
  Swimmer diver = diverIn("pillars");
  const size_t key = firstOf(diver, Kind::Shell);
  const Swimmer::Goal inReach = [key](const State& state) { return Swimmer::canHook(state, key); };
  const Route obvious = routeOf({{27, 7}, {39.5F, 22}, {37.5F, 30.2F}});
  ASSERT_TRUE(diver.swim(obvious));
  EXPECT_FALSE(diver.swim({place({24, 36.5F}), diver.state().items[key].at}, inReach));
  EXPECT_LT(metres(diver.state().hoseLeft()), 0.05);
  EXPECT_LT(length(metres(diver.state().items[key].at - diver.state().lead().at())), 11)
      << "near enough to tempt";
  const std::optional<BetterWay> hint = betterWay(diver.state(), diver.state().lead().at());
  ASSERT_TRUE(hint && hint->item == key);
  EXPECT_LT(hint->route[hint->route.size() / 2].x, diver.state().cave->base.x);

  ASSERT_TRUE(diver.swim({obvious.rbegin(), obvious.rend()}));
  EXPECT_TRUE(diver.swim(routeOf({{18, 9.5F}, {14, 15}, {14.5F, 24}, {15.5F, 31}, {16, 39}}), inReach));
}

TEST(LanternGarden, TheGateOpensToAllItsAnemonesAtOnceAndNotToOneAfterAnother) {
  Swimmer diver = diverIn("garden");
  EXPECT_FALSE(shortestTo(diver, firstOf(diver, Kind::Shell)));
  const Route west = routeOf({{29, 7}, {25, 8.6F}, {23.9F, 11}});
  ASSERT_TRUE(diver.swim(west));
  EXPECT_TRUE(diver.state().anemones[0].touched);
  ASSERT_TRUE(diver.reel() && diver.swim(routeOf({{31, 7}, {36, 15.5F}})));
  EXPECT_TRUE(diver.state().anemones[1].touched && !diver.state().anemones[0].touched);
  EXPECT_TRUE(isShut(diver.state(), 0));

  ASSERT_TRUE(diver.reel() && diver.swim(west) &&
              diver.swim(routeOf({{26, 13.3F}, {35, 13.8F}, {36.2F, 16}})) && diver.reel());
  EXPECT_FALSE(isShut(diver.state(), 0));
  EXPECT_TRUE(isShut(diver.state(), 1));
}

TEST(ClamBeds, TheShortestSwimRunsOutOfAirWheneverItStarts) {
  for (int delay = 0; delay < 8; ++delay) {
    Swimmer diver = diverIn("clams");
    const Route route = shortestTo(diver, firstOf(diver, Kind::Shell)).value();
    diver.wait(delay * kSecond);
    EXPECT_FALSE(diver.swim(route));
    EXPECT_EQ(diver.state().blackouts, 1) << delay;
  }
}

TEST(ClamBeds, AWayRoundEveryClamFitsTheHoseAndIsNeverPinched) {
  Swimmer diver = diverIn("clams");
  const PathFinder finder(diver.state(), diver.state().lead().at(), {.clamToll = 1000 * kMetre});
  const size_t lens = firstOf(diver, Kind::Shell);
  EXPECT_TRUE(
      diver.swim(finder.routeTo(finder.hookPositions(diver.state().items[lens].at, 4 * kMetre)).value(),
                 [lens](const State& state) {
                   EXPECT_FALSE(state.pinch());
                   return Swimmer::canHook(state, lens);
                 }));
  EXPECT_GT(metres(diver.state().hoseLeft()), 3);
}

TEST(Wreck, EachWayRoundTheWheelOpensItsOwnHatchAndPassingItOpensNone) {
  for (const int turn : {1, -1}) {
    Swimmer diver = diverIn("wreck");
    const Thing& wheel = *diver.state().wheels[0].thing;
    EXPECT_FALSE(shortestTo(diver, firstOf(diver, Kind::Shell)));
    const auto aside = [&](float x, float y) { return wheel.at + place({x * ui::real(turn), y}); };
    ASSERT_TRUE(diver.swim({aside(2, -1), aside(2, 2), aside(-2, 2), aside(-3, -6)}) && diver.reel());
    EXPECT_TRUE(isShut(diver.state(), wheel.opens) && isShut(diver.state(), wheel.opensBack));

    ASSERT_TRUE(diver.swim({aside(0, -2)}));
    diver.circle(wheel.at, turn, {});
    EXPECT_EQ(isShut(diver.state(), wheel.opens), turn < 0);
    EXPECT_EQ(isShut(diver.state(), wheel.opensBack), turn > 0);
  }
}

TEST(Trench, OnlyALassoLiftsTheLampAndThenTheRideCannotBeStopped) {
  Cave cave = *diverIn("trench").state().cave;
  std::erase_if(cave.things, [](const Thing& t) {
    return t.kind == Kind::Gate || t.kind == Kind::Anemone || t.kind == Kind::Wheel;
  });
  Swimmer diver(start(cave));
  const size_t lamp = firstOf(diver, Kind::Lamp);
  const Fixed2 at = diver.state().items[lamp].at;
  const Route down =
      PathFinder(diver.state(), diver.state().lead().at(), {}).routeTo(ringOf(at, kCirclingRadius)).value();
  ASSERT_TRUE(diver.swim(down));
  EXPECT_FALSE(diver.hook(lamp));
  ASSERT_TRUE(diver.reel());
  EXPECT_EQ(diver.state().items[lamp].place, Place::Lying);

  ASSERT_TRUE(diver.swim(down) &&
              diver.circle(at, -1, [lamp](const State& state) { return holds(state.items[lamp].loop); }));
  while (diver.state().winch.ticks == 0) diver.step({.reel = true});
  diver.wait(8 * kSecond);
  EXPECT_TRUE(isWon(diver.state()));
}

TEST(Eel, CatchesADiverWhoLingersAndNotOneWhoSwimsOn) {
  Swimmer diver = diverAmong({makeThing(Kind::Eel, place({3, 10}))});
  ASSERT_TRUE(diver.swim(routeOf({{0, 60}})));
  EXPECT_EQ(diver.state().eels[0].phase, Eel::Phase::Hunting);
  EXPECT_EQ(diver.state().air, kFullAir);
  EXPECT_FALSE(diver.wait(25 * kSecond));
}

TEST(Eel, GivesUpAtABellAndWhenAClamStopsThePulses) {
  for (const Thing& help : {makeThing(Kind::Bell, place({0, 40})), makeThing(Kind::Clam, place({1, 5}))}) {
    Swimmer diver = diverAmong({makeThing(Kind::Eel, place({3, 10})), help});
    ASSERT_TRUE(diver.swim(routeOf({{0, 40}})));
    EXPECT_EQ(diver.state().eels[0].phase, Eel::Phase::Gone);
  }
}

Thing longClam(Vec at) {
  Thing clam = makeThing(Kind::Clam, place(at));
  clam.period = 30 * kSecond;
  clam.shut = 20 * kSecond;
  return clam;
}

TEST(Air, APinchLeavesTwelveSecondsAndThenTheCargoStaysAndTheCrabHaulsToTheLastBell) {
  Swimmer diver = diverAmong(
      {longClam({1, 17}), makeThing(Kind::Bell, place({2, 12})), makeThing(Kind::Pearl, place({0, 20}))});
  ASSERT_TRUE(diver.swim(routeOf({{0, 30}})));
  CrabTalk talk(storyOf(kOwnCave));
  while (!diver.state().pinch()) talk.observe(diver.state(), diver.step({}));
  EXPECT_THAT(talk.line(), testing::HasSubstr("clam"));
  const Fixed2 where = diver.state().lead().at();
  hold(diver, {.reel = true}, 12 * kSecond - 2);
  EXPECT_EQ(diver.state().lead().at(), where) << "the winch waits";
  EXPECT_EQ(diver.state().blackouts, 0);
  talk.observe(diver.state(), {.stung = Kind::Jelly});
  EXPECT_EQ(talk.line(), "") << "there is no time to read";

  EXPECT_FALSE(diver.wait(5 * kSecond));
  EXPECT_EQ(diver.state().items[0].place, Place::Lying);
  EXPECT_EQ(diver.state().items[0].at, where);
  EXPECT_NEAR(metres(diver.state().lead().at().y), 14, 1);
  EXPECT_EQ(diver.state().air, kFullAir);
}

TEST(Air, AHaulPassesABellWhereTheHoseWouldBeChokedAgain) {
  Swimmer diver = diverAmong({longClam({1, 5}), makeThing(Kind::Bell, place({2, 12}))});
  diver.swim(routeOf({{0, 30}}));
  diver.wait(60 * kSecond);
  EXPECT_EQ(diver.state().blackouts, 1);
  EXPECT_TRUE(diver.state().isHome(diver.state().lead()));
}

TEST(Air, InTheAbyssABlackoutEndsTheDive) {
  State state =
      start(dive::Setup{.site = kAbyss, .cave = formatCave(*diverAmong({longClam({1, 5})}).state().cave)});
  Swimmer diver(state);
  diver.swim(routeOf({{0, 10}}));
  diver.wait(30 * kSecond);
  EXPECT_TRUE(isOver(diver.state()));
  EXPECT_FALSE(isWon(diver.state()));
}

TEST(Air, AStingCostsThreeSecondsAndThrowsTheDiverBack) {
  Swimmer diver = diverAmong({makeThing(Kind::Urchin, place({0, 6}))});
  while (!diver.step({64, Command::kFullEffort}).stung) ASSERT_LT(diver.state().ticks, 3 * kSecond);
  EXPECT_NEAR(diver.state().air, 9 * kAirPerSecond, 2);
  EXPECT_LT(diver.state().lead().velocity.y, 0);
}

TEST(Pearl, TheWinchWaitsAndThenLeavesItButABellTakesIt) {
  Swimmer diver = diverAmong({makeThing(Kind::Pearl, place({0, 10})), makeThing(Kind::Bell, place({6, 10}))});
  ASSERT_TRUE(diver.swim(routeOf({{0, 10}})) && diver.wait(kSecond));
  hold(diver, {.reel = true}, kSecond / 2);
  EXPECT_EQ(diver.state().items[0].place, Place::Carried);
  const Fixed2 where = diver.state().lead().at();
  diver.reel();
  EXPECT_TRUE(diver.state().items[0].place == Place::Lying &&
              isWithin(diver.state().items[0].at, where, kMetre / 4));
  ASSERT_TRUE(diver.swim({where, place({6, 10})}));
  EXPECT_EQ(diver.state().items[0].place, Place::Delivered);
}

TEST(Winch, BringsTheDiverHomeWithinEightSecondsOnTheLongestHose) {
  Swimmer diver = diverAmong({makeThing(Kind::Pearl, place({0, 880}))});
  ASSERT_TRUE(diver.swim(routeOf({{0, 890}})));
  const int32_t before = diver.state().ticks;
  diver.reel();
  EXPECT_LE(diver.state().ticks - before, 8 * kSecond);
}

TEST(Dive, WrappingSpendsHoseAndUnwrappingGivesItBack) {
  Swimmer diver = diverIn("shallows");
  const Route round =
      routeOf({{20, 4}, {24.5F, 5}, {24.3F, 10.8F}, {20, 11.5F}, {15.9F, 10.5F}, {15.9F, 5.5F}, {20, 4}});
  ASSERT_TRUE(diver.swim(round));
  EXPECT_GT(metres(diver.state().hoseOut()), 18);
  ASSERT_TRUE(diver.swim({round.rbegin(), round.rend()}));
  EXPECT_LT(metres(diver.state().hoseOut()), 3.5);
}

TEST(Dive, TheHookPullsTheDiverToRockAndCannotReachThroughIt) {
  Swimmer diver = diverIn("shallows");
  ASSERT_TRUE(diver.swim(routeOf({{20, 2.5F}})));
  diver.step({.hook = true, .aim = 64});
  diver.wait(kSecond * 3 / 4);
  EXPECT_GT(metres(diver.state().lead().at().y), 5.5);

  ASSERT_TRUE(diver.swim(routeOf({{24.3F, 6}, {24.3F, 12}, {19, 15}, {16.5F, 17.8F}})));
  ASSERT_TRUE(isWithin(diver.state().items[0].at, diver.state().lead().at(), kHookRange));
  EXPECT_FALSE(Swimmer::canHook(diver.state(), 0));
}

TEST(Dive, ADriftingDiverComesToRestUnderWaterUnlessACurrentCarriesIt) {
  Thing current = makeThing(Kind::Current);
  current.outline = {toPoint(Vec{-5, 10}), toPoint(Vec{50, 10}), toPoint(Vec{50, 20}), toPoint(Vec{-5, 20})};
  current.dx = centimetresPerSecond(200);
  Swimmer diver = diverAmong({current});
  hold(diver, {224, Command::kFullEffort}, 2 * kSecond);
  diver.wait(2 * kSecond);
  EXPECT_EQ(diver.state().lead().velocity, Fixed2{});
  EXPECT_GT(diver.state().lead().at().y, diver.state().cave->surface());
  ASSERT_TRUE(diver.swim(routeOf({{0, 15}})) && diver.wait(5 * kSecond));
  EXPECT_NEAR(metres(diver.state().lead().at().x), 10, 1.5);
}

TEST(Dive, CommandsSurviveTheRecordAndABadCaveIsRefused) {
  for (const Command command : {Command{}, Command{255, 3, true, true, 255}, Command{7, 1, false, true, 0}}) {
    EXPECT_EQ(unpackCommand(packCommand(command)), command);
  }
  EXPECT_FALSE(isLegal(diverIn("shallows").state(), 1U << 21));
  const auto why = [](const std::string& line) {
    return refusal([&] { start(dive::Setup{.cave = "hose 9999\nshell 5 5\n" + line}); });
  };
  EXPECT_EQ(why("lava 1 2"), "its cave: line 3: \"lava 1 2\" is not part of a cave");
  EXPECT_EQ(why("anemone 0 1 2"), "its cave: \"opens\" must name a gate");
  EXPECT_EQ(why("jelly 0 0 0 0 1 2"), "its cave: \"period\" must be from 2 to 60");
}

TEST(Lighting, AShadowFallsBehindARockAndNotBeforeIt) {
  const Seabed::Rock square{{{2, -1}, {4, -1}, {4, 1}, {2, 1}}, {}};
  const auto shadows = shadowsOf(square, {0, 0}, 10);
  ASSERT_EQ(shadows.size(), 1);
  const ui::Rect bounds = boundsOf(shadows[0]);
  EXPECT_EQ(bounds.x, 2);
  EXPECT_GT(bounds.right(), 10);
  EXPECT_TRUE(shadowsOf(square, {-20, 0}, 10).empty());
}

TEST(Lighting, FadesWithDepthAndRisesWithTheSetting) {
  EXPECT_GT(gloomAt(5, 0.5F).b, gloomAt(50, 0.5F).b);
  EXPECT_GT(gloomAt(50, 1).b, 2 * gloomAt(50, 0.5F).b);
}

}  // namespace
}  // namespace clew::dive
