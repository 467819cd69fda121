// The library on scenes small enough to work out by hand.
#include <clew/rope.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "rope/scenes.hpp"

namespace clew::rope {
namespace {

using testing::ElementsAre;

/// Swims straight there in short steps, with the slack rope moving.
void swim(Rope& rope, Point to, Point drift = {}) {
  const Point from = rope.end();
  const int steps = static_cast<int>(distance(from, to) / 300) + 1;
  for (int i = 1; i <= steps; ++i) {
    rope.moveTo({from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps});
    rope.relax(drift);
  }
}

TEST(RopeWorld, RefusesBadPolygonsByIndex) {
  const auto with = [](const Polygon& bad) { return [bad] { World({box({0, 0}, {5, 5}), bad}); }; };
  EXPECT_THAT(with({{0, 0}, {9, 9}, {9, 0}, {0, 9}}), refused("polygon 1 crosses"));
  EXPECT_THAT(with({{0, 0}, {9, 0}, {20, 0}, {9, 0}, {9, 9}}), refused("polygon 1 crosses"));
  EXPECT_THAT(with({{0, 0}, {9, 0}, {5, 0}, {5, 9}}), refused("polygon 1 crosses"));
  EXPECT_THAT(with({{0, 0}, {4, 4}, {9, 9}}), refused("polygon 1 is flat"));
  EXPECT_THAT(with({}), refused("polygon 1 is flat"));
  EXPECT_THAT(with({{0, 0}, {9, 0}, {0, INT32_MIN}}), refused("coordinate limit"));
}

TEST(RopeWorld, TakesRepeatedAndCollinearVertices) {
  const World world({{{0, 0}, {0, 0}, {0, 5}, {0, 9}, {9, 9}, {9, 0}, {4, 0}, {0, 0}}});
  EXPECT_THAT(world.rocks()[0], testing::UnorderedElementsAreArray(box({0, 0}, {9, 9})));
  EXPECT_TRUE(world.inside({4, 4}));
  EXPECT_FALSE(world.inside({4, 0}));
}

TEST(RopeWorld, CastStopsAtTheFirstRock) {
  const World world({box({50, -9}, {60, 9}), box({20, -9}, {30, 9})});
  EXPECT_EQ(world.cast({0, 0}, {99, 0}), (Point{20, 0}));
  EXPECT_EQ(world.cast({0, 9}, {99, 9}), std::nullopt);
  EXPECT_EQ(world.cast({25, 0}, {99, 0}), (Point{25, 0}));
}

TEST(Rope, StraighteningLaysTheSlackOnTheTautPath) {
  Rope rope(World({{{1000, 1000}, {2000, 1000}, {2000, 2000}, {1000, 2000}}}), {0, 0}, {.link = 100});
  for (const Point p : {Point{500, 3000}, {3000, 4000}, {2500, 2500}, {3000, 1500}}) rope.moveTo(p);
  ASSERT_NE(rope.slack().size(), rope.taut().size());
  rope.straighten();
  EXPECT_EQ(std::vector(rope.slack().begin(), rope.slack().end()),
            std::vector(rope.taut().begin(), rope.taut().end()));
}

TEST(Rope, RefusesBadStarts) {
  const World world({box({0, 0}, {900, 900})});
  EXPECT_THAT([&] { Rope(world, {5, 5}); }, refused("inside rock"));
  EXPECT_THAT([&] { Rope(world, {-50, 5}, {.radius = 60}); }, refused("too near rock"));
  for (const Point onOutline : {Point{0, 5}, Point{0, 0}}) {
    EXPECT_THAT([&] { Rope(world, onOutline, {.radius = 60}); }, refused("too near rock"));
    EXPECT_EQ(Rope(world, onOutline).end(), onOutline);
  }
  EXPECT_THAT([&] { Rope(world, {-50, 5}, {.link = 0}); }, refused("link is 0"));
  EXPECT_THAT([&] { Rope(world, {-50, 5}, {.limit = -1}); }, refused("limit is -1"));
  EXPECT_THAT([&] { Rope(world, {kMaxCoordinate + 1, 0}); }, refused("coordinate limit"));
}

TEST(Rope, ARefusedMoveChangesNothing) {
  Rope rope = roundAPillar({.radius = 50, .limit = 1500});
  const Rope before = rope;
  EXPECT_THAT([&] { rope.moveTo({0, 0}); }, refused("through rock"));
  EXPECT_THAT([&] { rope.moveTo({720, 0}); }, refused("too near rock"));
  EXPECT_THAT([&] { rope.moveTo({2000, 0}); }, refused("past its limit"));
  EXPECT_THAT([&] { rope.moveTo({INT32_MAX, 0}); }, refused("coordinate limit"));
  EXPECT_THAT([&] { rope.setLimit(100); }, refused("limit is 100"));
  EXPECT_THAT([&] { rope.removeRock(2); }, refused("polygon 2 does not exist"));
  EXPECT_EQ(copyOf(rope.taut()), copyOf(before.taut()));
  EXPECT_EQ(copyOf(rope.slack()), copyOf(before.slack()));
}

TEST(Rope, DescribesItsTautPath) {
  const Rope rope = roundAPillar();
  EXPECT_THAT(copyOf(rope.taut()),
              ElementsAre(Point{0, 0}, Point{300, 400}, Point{700, 400}, Point{1000, 0}));
  EXPECT_EQ(rope.length(), 500 + 400 + 500);
  EXPECT_THAT(rope.wraps(), ElementsAre(Wrap{{300, 400}, 1, -1}, Wrap{{700, 400}, 1, -1}));
  EXPECT_EQ(rope.pullAtBase(), (Point{kUnit * 3 / 5, kUnit * 4 / 5}));
  EXPECT_EQ(rope.pullAtEnd(), (Point{-kUnit * 3 / 5, kUnit * 4 / 5}));
  EXPECT_EQ(rope.pointAt(-7), rope.base());
  EXPECT_EQ(rope.pointAt(600), (Point{400, 400}));
  EXPECT_EQ(rope.pointAt(INT64_MAX), rope.end());
  EXPECT_EQ(rope.slackPointAt(700), (Point{100, 600}));
}

TEST(Rope, LetsGoOfARemovedRock) {
  Rope rope = roundAPillar({.radius = 50});
  const Rope other = rope;
  rope.removeRock(1);
  EXPECT_EQ(rope.length(), 1000);
  EXPECT_EQ(rope.wayHome(), 1000);
  EXPECT_EQ(other.length(), 1400);
  settle(rope);
  EXPECT_NEAR(slackLength(rope), 1000, 2);
}

TEST(Rope, CannotPassAlongASeamOrWhereRocksMeet) {
  Rope seam(World({box({0, 0}, {9, 9}), box({9, 0}, {20, 9})}), {9, -5});
  EXPECT_THROW(seam.moveTo({9, 15}), Error);
  seam.moveTo({9, 0});
  EXPECT_THROW(seam.moveTo({9, 1}), Error);

  Rope pinch(World({box({0, 0}, {9, 9}), box({9, 9}, {20, 20})}), {14, 4});
  EXPECT_THROW(pinch.moveTo({4, 14}), Error);
  pinch.moveTo({9, 9});
  EXPECT_THROW(pinch.moveTo({5, 14}), Error);
  EXPECT_EQ(pinch.slide({5, 14}), (Point{9, 9}));
  EXPECT_NO_THROW(pinch.moveTo({9, 2}));
}

TEST(Rope, IsExactAtTheEdgeOfItsRange) {
  constexpr int32_t kFar = kMaxCoordinate;
  Rope rope(World({{{-kFar + 1, -kFar + 1}, {0, -kFar}, {-kFar + 9, -kFar}}}), {-kFar, -kFar},
            {.link = kMaxLink});
  lead(rope, {{-kFar, kFar}, {kFar, kFar}});
  EXPECT_TRUE(rope.wraps().empty());
  rope.moveTo({kFar, kFar - 1});
  EXPECT_EQ(rope.wraps().size(), 1);
  settle(rope, {INT32_MAX, INT32_MIN}, 50);
  EXPECT_NEAR(static_cast<double>(rope.length()), 2 * std::sqrt(2.0) * kFar, 2);
  EXPECT_TRUE(rope.reel(INT64_MAX));
}

TEST(RopeSlide, KeepsEvenASlowSpeedAlongASlope) {
  Rope rope(World({{{-70000, 13001}, {70000, -7000}, {0, 90000}}}), {0, 0}, {.radius = 1500});
  rope.slide({0, 9000});
  for (int i = 0; i < 300; ++i) {
    const Point from = rope.end();
    // Of a push of 30 down a slope of 1 in 7, 4.2 lies along it.
    EXPECT_NEAR(distance(from, rope.slide({from.x, from.y + 30})), 4.2, 1.5);
  }
}

TEST(RopeSlide, RollsOffATipThatItMeetsNearlyHeadOn) {
  Rope rope(World({{{5000, 0}, {30000, -3000}, {30000, 3000}}}), {0, 20}, {.radius = 1500});
  for (int i = 0; i < 80; ++i) rope.slide({rope.end().x + 300, rope.end().y});
  EXPECT_GT(rope.end().x, 15000);
}

TEST(RopeSlide, SwingsAlongTheLimitAndComesToRest) {
  Rope rope(World({box({3000, 4000}, {4000, 5000})}), {0, 0}, {.link = 1000, .limit = 20000});
  rope.slide({30000, 0});
  for (int i = 0; i < 900; ++i) {
    rope.slide({rope.end().x, rope.end().y + 300});
    ASSERT_THAT(rope.length(), testing::AllOf(testing::Ge(19997), testing::Le(20000)));
  }
  EXPECT_EQ(rope.wraps().size(), 1);
  EXPECT_NEAR(rope.end().x, 4000, 60);
}

TEST(RopeReel, ArrivesAtTheGivenSpeedWithNoRopeLeft) {
  Rope rope = roundAPillar({.radius = 100});
  const int64_t way = rope.wayHome();
  EXPECT_FALSE(rope.reel(0));
  int steps = 1;
  while (!rope.reel(50)) ++steps;
  EXPECT_NEAR(steps, static_cast<double>(way) / 50, 1.5);
  EXPECT_THAT(copyOf(rope.slack()), ElementsAre(rope.base()));
}

TEST(RopeSlack, SagsInProportionToItsWeight) {
  const auto sag = [](int32_t weight) {
    Rope rope(World(), {0, 0}, {.link = 1000});
    swim(rope, {90000, 0});
    settle(rope, {0, weight});
    return rope.slack()[rope.slack().size() / 2].y;
  };
  EXPECT_NEAR(sag(4), 4 * Options{}.settle, 300);
  EXPECT_NEAR(sag(-8), -8 * Options{}.settle, 600);
}

TEST(RopeSlack, FollowsACurrentThatDependsOnThePlace) {
  Rope rope(World(), {0, 0}, {.link = 1000});
  swim(rope, {90000, 0});
  for (int i = 0; i < 500; ++i) rope.relax([](Point at) { return Point{0, at.x < 45000 ? 5 : -5}; });
  EXPECT_GT(rope.slackPointAt(22000).y, 500);
  EXPECT_LT(rope.slackPointAt(68000).y, -500);
}

TEST(RopeSlack, TightensByDegreesAsTheLimitNears) {
  Rope rope(World(), {0, 0}, {.link = 1000, .limit = 100000});
  swim(rope, {70000, 0});
  settle(rope, {0, 12});
  int32_t sag = rope.slackPointAt(35000).y;
  EXPECT_GT(sag, 4000);
  while (rope.length() < 100000) {
    rope.slide({rope.end().x + 300, 0});
    rope.relax({0, 12});
    const int32_t next = rope.slackPointAt(35000).y;
    EXPECT_LT(std::abs(next - sag), 150);
    sag = next;
  }
  EXPECT_LT(slackLength(rope), 100050);
  settle(rope, {0, 12}, 30);
  EXPECT_LT(rope.slackPointAt(35000).y, 30);
}

TEST(RopeSlack, LiesStillOnACornerInAnyCurrent) {
  for (const Point drift : Line{{0, 0}, {0, 9}, {0, -9}, {9, 0}, {-9, 0}, {30, 30}, {-30, -30}}) {
    Rope rope(World({{{20000, 6000}, {16000, -20000}, {24000, -20000}}}), {0, 0}, {.link = 1000});
    swim(rope, {20000, 9000}, drift);
    swim(rope, {40000, 0}, drift);
    settle(rope, drift, 8000);
    const Rope still = rope;
    for (int i = 0; i < 50; ++i) {
      rope.relax(drift);
      ASSERT_EQ(rope.slack().size(), still.slack().size()) << drift.x << ", " << drift.y;
      for (size_t k = 0; k < rope.slack().size(); ++k)
        ASSERT_LE(distance(rope.slack()[k], still.slack()[k]), 2);
    }
  }
}

TEST(RopeScale, RoundsAndRefuses) {
  const Scale scale(1000);
  EXPECT_EQ(scale.toPoint(1.2344, -0.0006), (Point{1234, -1}));
  EXPECT_DOUBLE_EQ(scale.fromPoint({250, 0}).x, 0.25);
  EXPECT_THROW(static_cast<void>(scale.toUnits(1e7)), Error);
  EXPECT_THROW(static_cast<void>(scale.toUnits(NAN)), Error);
  EXPECT_THROW(Scale(0), Error);
}

}  // namespace
}  // namespace clew::rope
