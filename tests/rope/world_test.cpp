// Shapes, worlds that change, and a rope as bytes.
#include <gtest/gtest.h>

#include <fstream>
#include <iterator>

#include "rope/scenes.hpp"
#include "rope/tiles.hpp"
#include "support/random_dive.hpp"

namespace clew::rope {
namespace {

TEST(RopeShapes, AHoleIsFreeAndMustLieInItsRock) {
  World world;
  const Polygon outline = box({0, 0}, {100, 100});
  world.add({outline, {box({10, 10}, {40, 40}), circle({70, 70}, 20)}});
  EXPECT_FALSE(world.inside({20, 20}));
  EXPECT_TRUE(world.inside({50, 50}));
  EXPECT_EQ(world.cast({70, 70}, {200, 70}), (Point{90, 70}));
  EXPECT_EQ(world.rings(0).size(), 3);
  const auto with = [&](const std::vector<Polygon>& holes) {
    return [&, holes] { world.add({outline, holes}); };
  };
  EXPECT_THAT(with({box({110, 10}, {140, 40})}),
              refused("polygon 1 has a hole at (110, 10) that is not within"));
  EXPECT_THAT(with({box({10, 10}, {90, 90}), box({20, 20}, {30, 30})}), refused("hole at (20, 20)"));
  EXPECT_THAT(with({box({0, 10}, {40, 40})}), refused("crosses or touches itself"));
  EXPECT_EQ(world.size(), 1);
}

TEST(RopeShapes, ACircleIsRoundAndCanBeTurnedAtAnySize) {
  for (const int32_t radius : {4, 9, 33, 4096, 100'000'000}) {
    Rope rope(World({circle({}, radius)}), {2 * radius, 0});
    for (const Point p : rope.world().rocks()[0]) EXPECT_NEAR(distance({}, p), radius, 0.75);
    EXPECT_EQ(rope.turnRock(0, {}, degrees(10)), Stop::None);
  }
  EXPECT_THAT([] { circle({}, 0); }, refused("radius is 0"));
}

TEST(RopeShapes, TilesAreSolidExactlyWhereTheGridIs) {
  forEachSeed([](core::Random& random) {
    std::array<bool, 63> solid{};
    for (bool& tile : solid) tile = random.below(3) != 0;
    const auto at = [&](int column, int row) {
      return solid.at(static_cast<size_t>(row) * 9 + static_cast<size_t>(column));
    };
    const World world(tiles({9, 7, 10, {-30, 5}}, at));
    for (int i = 0; i < 63; ++i)
      ASSERT_EQ(world.inside({i % 9 * 10 - 25, i / 9 * 10 + 10}), at(i % 9, i / 9));
  });
  EXPECT_EQ(tiles({500, 500, 1}, [](int, int) { return true; }).size(), 1);
}

TEST(RopeWorld, AnswersAlikeHoweverItsRocksCameThere) {
  forEachSeed([](core::Random& random) {
    const Tiles tiles(random, 3);
    Rope rope(World(), {-500, -500});
    for (const Polygon& rock : tiles.rocks) {
      const size_t gone = *rope.addRock({box(tiles.anywhere(random), {40, 40})});
      const size_t kept = *rope.addRock({.outline = rock, .pose = {{300, 0}}});
      rope.removeRock(gone);
      rope.placeRock(kept, {});
    }
    for (int i = 0; i < 100; ++i) {
      const Point a = tiles.anywhere(random);
      const Point b = tiles.anywhere(random);
      ASSERT_EQ(rope.world().clear(a, b), tiles.clear(a, b));
    }
  });
}

TEST(RopeWorld, ACopyKeepsItsRocks) {
  Rope rope(World({box({10, 10}, {20, 20})}), {});
  const World before = rope.world();
  const std::span<const Polygon> rocks = before.rocks();
  rope.moveRock(0, {5, 0});
  EXPECT_EQ(rope.world().rocks()[0], box({15, 10}, {25, 20}));
  EXPECT_EQ(rocks[0], box({10, 10}, {20, 20}));
}

void playOn(Rope& rope, core::Random& random) {
  const auto near = [&](Point p, int reach) {
    return Point{p.x + random.below(2 * reach) - reach, p.y + random.below(2 * reach) - reach};
  };
  const size_t rock = random.next() % rope.world().size();
  const Side side = random.below(2) == 0 ? Side::Base : Side::End;
  const int kind = random.below(16);
  try {
    if (kind < 6) rope.drag(side, near(side == Side::End ? rope.end() : rope.base(), 8000));
    if (kind == 6) rope.reel(side, 3000);
    if (kind == 7 || kind == 8) rope.moveRock(rock, near({}, 9000));
    if (kind == 9) rope.turnRock(rock, near({}, 9000), degrees(20));
    if (kind == 10) rope.addRock({circle(near({}, 20'000), 2000, 40)});
    if (kind == 11 && random.below(4) == 0) rope.removeRock(rock);
    if (kind == 12 && random.below(4) == 0) rope.pack();
  } catch (const Error& error) {
    EXPECT_TRUE(error.polygon()) << error.what();  // a rock that has gone, or is too thin to turn
  }
  rope.relax({0, 11});
}

TEST(RopeBytes, ALoadedRopeGoesOnExactlyAsTheSavedOne) {
  forEachSeed([](core::Random& random) {
    Rope rope(World(rope_lab::randomCave(random.next(), 12, 12, 8)), {},
              {.link = 3000,
               .radius = random.below(2) * 700,
               .limit = 50'000,
               .baseRadius = random.below(2) * 500,
               .hang = random.below(2) == 0});
    for (int i = random.below(40); i > 0; --i) playOn(rope, random);
    Rope loaded = Rope::load(rope.save());
    core::Random same = random;
    for (int i = 0; i < 30; ++i) {
      playOn(rope, random);
      playOn(loaded, same);
    }
    ASSERT_EQ(loaded.save(), rope.save());
  });
}

TEST(RopeBytes, RefusesDamageAndSaysWhatIsWrong) {
  const std::vector<uint8_t> bytes = roundAPillar().save();
  for (size_t i = 0; i < bytes.size(); ++i) {
    std::vector<uint8_t> damaged = bytes;
    damaged[i] ^= 4;
    EXPECT_THROW(Rope::load(damaged), Error);
    EXPECT_THROW(Rope::load(std::span(bytes).first(i)), Error);
  }
  std::vector<uint8_t> later = bytes;
  later[4] = 4;
  EXPECT_THAT([&] { Rope::load(later); }, refused("version 2, and needs a later release"));
  EXPECT_THAT([&] { Rope::load({}); }, refused("not a saved rope"));
}

TEST(RopeBytes, OpensWhatTheFirstVersionSaved) {
  std::ifstream file(CLEW_FIXTURES "/fuzz/saved-rope/version-1.bin", std::ios::binary);
  const std::vector<uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
  const Rope rope = Rope::load(bytes);
  EXPECT_EQ(rope.world().size(), 5);
  EXPECT_EQ(rope.options().radius, 900);
  EXPECT_EQ(rope.end(), (Point{-2004, 9781}));
  EXPECT_EQ(rope.length(), 17364);
}

}  // namespace
}  // namespace clew::rope
