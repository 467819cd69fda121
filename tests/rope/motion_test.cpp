// Both ends and the rocks in motion: scenes worked out by hand, and then random ones under the referee.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "rope/scenes.hpp"
#include "rope/tiles.hpp"
#include "support/motion_referee.hpp"
#include "support/random_motion.hpp"

namespace clew::rope {
namespace {

using rope_lab::Fault;
using rope_lab::MotionReferee;
using testing::ElementsAre;

TEST(RopeEnds, ALeashCanBeTiedToAWall) {
  Rope leash =
      Rope::tie(World({box({-100, -900}, {0, 900})}), {0, 0}, {300, 0}, {.radius = 50, .limit = 800});
  EXPECT_EQ(leash.slide({2000, 0}), (Point{800, 0}));
  while (!leash.reel(100)) {
  }
  EXPECT_NEAR(leash.end().x, 50, 2);
  EXPECT_EQ(leash.wayHome(), 0);
}

TEST(RopeEnds, RefusesEndsThatCannotBeTied) {
  const World world({box({100, -100}, {200, 100})});
  EXPECT_THAT([&] { Rope::tie(world, {0, 0}, {300, 0}); },
              refused("rock between the base (0, 0) and the end"));
  EXPECT_THAT([&] { Rope::tie(world, {0, 0}, {150, 0}); }, refused("the end (150, 0) is inside rock"));
  EXPECT_THAT([&] { Rope::tie(world, {90, 0}, {0, 0}, {.baseRadius = 20}); },
              refused("the base (90, 0) is too near"));
  EXPECT_THAT([&] { Rope::tie(world, {0, 0}, {0, 500}, {.limit = 499}); }, refused("limit is 499"));
}

TEST(RopeEnds, TheBaseWrapsAndCollidesAsTheEndDoes) {
  Rope rope(World({box({300, -1000}, {700, 400})}), {0, 0}, {.baseRadius = 50});
  for (const Point p : {Point{0, 600}, {1000, 600}, {1000, 0}}) rope.moveTo(Side::Base, p);
  EXPECT_THAT(copyOf(rope.taut()),
              ElementsAre(Point{1000, 0}, Point{700, 400}, Point{300, 400}, Point{0, 0}));
  EXPECT_THAT(copyOf(rope.track(Side::Base)), ElementsAre(Point{1000, 0}));
  EXPECT_THAT([&] { rope.moveTo(Side::Base, {720, 0}); }, refused("too near rock"));
  EXPECT_EQ(rope.base(), (Point{1000, 0}));
  EXPECT_TRUE(rope.reel(Side::Base, 5000));
  EXPECT_EQ(rope.base(), (Point{0, 0}));
}

TEST(RopeEnds, OneEndTowsTheOtherRoundACorner) {
  Rope rope = Rope::tie(World({box({0, 0}, {9000, 9000})}), {-500, 3000}, {-500, -500},
                        {.radius = 300, .limit = 4000, .baseRadius = 300});
  for (int x = -400; x <= 8000; x += 100) {
    ASSERT_EQ(rope.drag(Side::End, {x, -500}), (Point{x, -500}));
    ASSERT_LE(rope.length(), 4000);
  }
  EXPECT_NEAR(rope.base().x, 4000, 20);
  EXPECT_LT(rope.base().y, -300);
}

TEST(RopeEnds, AnEndThatIsStuckHoldsTheOtherBack) {
  Rope rope = Rope::tie(World({box({0, 20}, {100, 900}), box({0, -900}, {100, -20})}), {-500, 0}, {500, 0},
                        {.limit = 1000, .baseRadius = 100});
  EXPECT_NEAR(rope.drag(Side::End, {5000, 0}).x, 900, 5);
}

TEST(RopeEnds, FollowsTwoBodiesOverAPulleyAndRefusesNothing) {
  Rope rope(World({box({-100, -100}, {100, 0})}), {-100, 500});
  for (const Point p : {Point{-100, -100}, {100, -100}, {100, 500}}) rope.moveTo(p);
  rope.setLimit(rope.length());
  rope.follow({-100, 700}, {100, 300});
  EXPECT_EQ(rope.base(), (Point{-100, 700}));
  rope.follow({-100, 200}, {100, 803});
  EXPECT_EQ(rope.end(), (Point{100, 800}));
  rope.follow({0, -50}, {INT32_MAX, INT32_MIN});
  EXPECT_LE(rope.length(), rope.options().limit);
}

TEST(RopeEnds, RetyingDropsTheOldRope) {
  Rope rope = roundAPillar();
  EXPECT_THAT([&] { rope.retie({0, 0}, 0); }, refused("rock between"));
  EXPECT_THAT([&] { rope.retie({700, 0}, 299); }, refused("limit is 299"));
  EXPECT_EQ(rope.length(), 1400);
  rope.retie({700, 0}, 300);
  EXPECT_THAT(copyOf(rope.slack()), ElementsAre(Point{700, 0}, Point{1000, 0}));
  EXPECT_EQ(rope.slide({2000, 0}), (Point{1000, 0}));
}

Rope acrossARock(std::vector<Polygon> rocks, Options options = {}) {
  return Rope::tie(World(std::move(rocks)), {-1000, 0}, {1000, 0}, options);
}

TEST(RopeRocks, AThinFastRockCatchesTheRopeAndLetsItGoAgain) {
  Rope rope = acrossARock({box({-10, -501}, {10, -500})});
  EXPECT_EQ(rope.moveRock(0, {0, 1'000'000}), Stop::None);
  const auto carried = ElementsAre(Point{-1000, 0}, Point{-10, 999'500}, Point{10, 999'500}, Point{1000, 0});
  EXPECT_THAT(copyOf(rope.taut()), carried);
  EXPECT_THAT(copyOf(rope.slack()), carried);
  EXPECT_EQ(rope.moveRock(0, {0, -2'000'000}), Stop::None);
  EXPECT_EQ(rope.length(), 2000);
}

TEST(RopeRocks, ACarriedRopeWrapsWhatItIsCarriedAgainst) {
  Rope rope = acrossARock({box({-10, -200}, {10, -100}), box({400, 100}, {500, 200})});
  rope.moveRock(0, {0, 1100});
  EXPECT_THAT(copyOf(rope.taut()), ElementsAre(Point{-1000, 0}, Point{-10, 1000}, Point{10, 1000},
                                               Point{400, 100}, Point{1000, 0}));
}

TEST(RopeRocks, ADoorStopsOnTheRopeAndShutsOnceItIsOutOfTheWay) {
  Rope rope = acrossARock({box({-50, -900}, {50, -300}), box({-500, 200}, {500, 900})});
  EXPECT_EQ(rope.moveRock(0, {0, 5000}), Stop::Crush);
  EXPECT_EQ(rope.world().pose(0).at, (Point{0, 499}));
  rope.reel(Side::Base, 5000);
  EXPECT_EQ(rope.moveRock(0, {0, 300}), Stop::None);
  EXPECT_FALSE(rope.world().clear({-100, 200}, {100, 200}));
}

TEST(RopeRocks, BladesThatPassExactlyInLineCannotCutIt) {
  Rope rope = acrossARock({box({-50, -20}, {0, -10}), box({0, 100}, {50, 110})});
  EXPECT_EQ(rope.moveRock(0, {0, 5000}), Stop::Crush);
  EXPECT_EQ(rope.world().pose(0).at, (Point{0, 109}));
}

TEST(RopeRocks, ARockStopsAtTheLimitAndAtAKnot) {
  Rope rope =
      acrossARock({{{0, -100}, {-50, -200}, {50, -200}}, box({1100, -50}, {1200, 50})}, {.limit = 2500});
  EXPECT_EQ(rope.moveRock(0, {0, 9000}), Stop::Limit);
  EXPECT_EQ(rope.world().pose(0).at, (Point{0, 850}));
  EXPECT_EQ(rope.moveRock(1, {-9000, 0}), Stop::End);
  EXPECT_EQ(rope.world().pose(1).at, (Point{-100, 0}));
}

TEST(RopeRocks, ARockPushesADiscUntilItIsAgainstAWall) {
  Rope rope = acrossARock({box({900, -900}, {1100, -300}), box({0, 800}, {2000, 900})}, {.radius = 100});
  EXPECT_EQ(rope.moveRock(0, {0, 600}), Stop::None);
  EXPECT_NEAR(rope.end().y, 410, 15);
  EXPECT_EQ(rope.moveRock(0, {0, 600}), Stop::End);
  EXPECT_NEAR(rope.end().y, 698, 1);
}

TEST(RopeRocks, APaddleWindsTheRopeUpAndUnwindsItExactly) {
  Rope rope = Rope::tie(World({box({-2000, 300}, {2000, 320})}), {-9000, 0}, {9000, 0});
  for (int i = 0; i < 12; ++i) ASSERT_EQ(rope.turnRock(0, {0, 310}, degrees(90)), Stop::None);
  EXPECT_EQ(rope.world().rocks()[0], box({-2000, 300}, {2000, 320}));
  EXPECT_LT(rope.length(), 19'000);
  rope.moveTo({9000, 3000});
  rope.moveTo({-9000, 3000});
  const int64_t looped = rope.length();
  for (int i = 0; i < 360; ++i) ASSERT_EQ(rope.turnRock(0, {0, 310}, degrees(i < 180 ? 7 : -7)), Stop::None);
  EXPECT_EQ(rope.length(), looped);
}

TEST(RopeRocks, ARockFollowsABodysPose) {
  Rope rope = acrossARock({});
  const size_t crate = *rope.addRock({.outline = box({-100, -50}, {100, 50}), .pose = {{0, -500}}});
  EXPECT_EQ(rope.placeRock(crate, {{0, 650}, degrees(90)}), Stop::None);
  EXPECT_EQ(rope.world().pose(crate), (Pose{{0, 650}, degrees(90)}));
  EXPECT_THAT(copyOf(rope.taut()),
              ElementsAre(Point{-1000, 0}, Point{-50, 750}, Point{50, 750}, Point{1000, 0}));
}

TEST(RopeRocks, IsNotAddedOnTheRopeAndUsesNoIndexThen) {
  Rope rope = acrossARock({}, {.radius = 100});
  EXPECT_EQ(rope.addRock({circle({0, 0}, 50)}), std::nullopt);
  EXPECT_EQ(rope.addRock({circle({1120, 0}, 50)}), std::nullopt);
  EXPECT_EQ(rope.addRock({circle({0, 0}, 5000)}), std::nullopt);
  EXPECT_EQ(rope.addRock({circle({0, 50}, 50)}), 0);
  rope.removeRock(0);
  EXPECT_EQ(rope.addRock(room(box({-2000, -2000}, {2000, 2000}), 100)), 1);
  EXPECT_EQ(rope.slide({9000, 0}), (Point{1898, 0}));
}

TEST(RopeRocks, RefusesBadMovesAndChangesNothing) {
  Rope rope = acrossARock({{{0, 100}, {900, 100}, {900, 101}}, box({0, 200}, {9, 209})});
  rope.removeRock(1);
  const std::vector<uint8_t> before = rope.save();
  EXPECT_THAT([&] { rope.turnRock(0, {}, degrees(1)); }, refused("polygon 0 is too thin to turn"));
  EXPECT_THAT([&] { rope.moveRock(0, {kMaxCoordinate, 0}); }, refused("coordinate limit"));
  EXPECT_THAT([&] { rope.moveRock(1, {1, 0}); }, refused("polygon 1 has been removed"));
  EXPECT_THAT([&] { rope.placeRock(2, {}); }, refused("polygon 2 does not exist"));
  EXPECT_THAT([&] { rope.addRock({box({0, 0}, {0, 5})}); }, refused("is flat"));
  EXPECT_EQ(rope.save(), before);
}

TEST(RopeRocks, ABundleStopsARockForEveryRope) {
  const World world({box({-50, -900}, {50, -300})});
  Rope loose = Rope::tie(world, {-1000, 0}, {1000, 0});
  Rope tight = Rope::tie(world, {-1000, 500}, {1000, 500}, {.limit = 2000});
  Bundle both{&loose, &tight};
  EXPECT_EQ(both.moveRock(0, {0, 5000}), Stop::Limit);
  EXPECT_EQ(both.stopper(), 1);
  EXPECT_EQ(loose.world().pose(0).at, (Point{0, 800}));
  EXPECT_EQ(tight.world().pose(0).at, (Point{0, 800}));
  loose.moveRock(0, {1, 0});
  EXPECT_THAT([&] { both.moveRock(0, {1, 0}); }, refused("not the same for every rope"));
  EXPECT_THAT([&] { Bundle({&loose, &loose}); }, refused("the same rope twice"));
}

TEST(RopeRocks, TellsWhichRockTakesThePull) {
  EXPECT_THAT(roundAPillar().pulls(),
              ElementsAre(Pull{{0, 0}, {39'321, 52'428}, {}}, Pull{{300, 400}, {26'215, -52'428}, 1},
                          Pull{{700, 400}, {-26'215, -52'428}, 1}, Pull{{1000, 0}, {-39'321, 52'428}, {}}));
}

TEST(RopeReferee, SeesARockThatHasJumpedTheRope) {
  const Rope before = acrossARock({box({-10, -200}, {10, -100})});
  const Rope after = acrossARock({box({-10, 100}, {10, 200})});
  MotionReferee referee(before);
  referee.followRock(after, 0);
  EXPECT_THROW(referee.judge(after), Fault);
  EXPECT_THROW(MotionReferee::judgeStop(after, 0, Stop::Crush), Fault);
}

template <class Play>
std::string faultIn(Play play) {
  try {
    play();
    return "";
  } catch (const Fault& fault) {
    return fault.name;
  }
}

TEST(RopeInMotion, KeepsItsPromisesAmongRocksThatDriftAndTurn) {
  rope_lab::MotionTally tally;
  for (uint64_t seed = 0; seed < test::runsOr(20); ++seed) {
    EXPECT_EQ(faultIn([&] { rope_lab::runInMotion(seed, 100, tally); }), "") << "seed " << seed;
  }
  EXPECT_GT(tally.carries, 500);
  EXPECT_GT(tally.stops[static_cast<size_t>(Stop::Crush)], 0);
}

TEST(RopeInMotion, ADiscIsReeledRightUpToAGapThatIsFarAlongALeg) {
  rope_lab::MotionTally tally;
  for (const uint64_t seed : {1'012'777U, 1'018'352U, 1'020'277U, 1'056'543U, 1'067'428U, 1'071'486U}) {
    EXPECT_EQ(faultIn([&] { rope_lab::runInMotion(seed, 100, tally); }), "") << "seed " << seed;
  }
  EXPECT_EQ(tally.reelsBlocked, 6);
}

/// Tiles slide along the axes and the diagonals, where everything lines up with everything else.
void slideTiles(core::Random& random) {
  const int size = 1 + random.below(4);
  const Tiles tiles(random, size);
  const World world(tiles.rocks);
  const Point base = tiles.anywhere(random);
  if (world.inside(base)) return;
  Rope rope(world, base,
            {.link = 1 + random.below(2 * size),
             .limit = int64_t{random.below(3)} * 9 * size,
             .settle = 16,
             .hang = random.below(4) == 0});
  MotionReferee referee(rope);
  for (int i = 0; i < 120; ++i) {
    const Point way{random.below(3) - 1, random.below(3) - 1};
    if (random.below(2) == 0) {
      const size_t rock = random.next() % tiles.rocks.size();
      const int far = 1 + random.below(3 * size);
      const Stop stop = rope.moveRock(rock, {way.x * far, way.y * far});
      referee.followRock(rope, rock);
      MotionReferee::judgeStop(rope, rock, stop);
    } else {
      rope.drag(random.below(2) == 0 ? Side::Base : Side::End, tiles.anywhere(random));
      referee.followEnds(rope);
    }
    if (random.below(2) == 0) rope.relax(way);
    referee.judge(rope);
    // Loading checks both lines for seams and pinches.
    if (i % 4 == 0 && Rope::load(rope.save()).save() != rope.save()) throw Fault{"a changed save"};
  }
}

TEST(RopeInMotion, KeepsItsPromisesAmongSlidingTiles) {
  forEachSeed([](core::Random& random) { EXPECT_EQ(faultIn([&] { slideTiles(random); }), ""); });
}

}  // namespace
}  // namespace clew::rope
