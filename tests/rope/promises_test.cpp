// The six promises, on random worlds and random motion.
#include <gtest/gtest.h>

#include <cmath>

#include "games/rope_lab/rules/sides.hpp"
#include "rope/fixed_dive.hpp"
#include "rope/scenes.hpp"
#include "rope/tiles.hpp"

namespace clew::rope {
namespace {

using rope_lab::cross;

Point jitter(core::Random& random, Point p, int reach) {
  const int x = random.below(2 * reach + 1) - reach;
  return {p.x + x, p.y + random.below(2 * reach + 1) - reach};
}

/// A path is the shortest of its kind when every bend has a corner of rock inside it.
void requireTight(const Rope& rope) {
  const auto taut = rope.taut();
  double sum = 0;
  for (size_t i = 1; i < taut.size(); ++i)
    sum += std::hypot(taut[i].x - taut[i - 1].x, taut[i].y - taut[i - 1].y);
  ASSERT_TRUE(std::abs(static_cast<double>(rope.length()) - sum - 0.6) <= 0.6001);
  size_t i = 1;
  for (const Wrap& wrap : rope.wraps()) {
    const Polygon& ring = rope.world().rocks()[wrap.rock];
    const auto k = static_cast<size_t>(std::find(ring.begin(), ring.end(), taut[i]) - ring.begin());
    ASSERT_TRUE(k < ring.size());
    ASSERT_TRUE(cross(taut[i - 1], taut[i], taut[i + 1]) * wrap.turn > 0);
    for (const Point side : {ring[(k + 1) % ring.size()], ring[(k + ring.size() - 1) % ring.size()]}) {
      ASSERT_TRUE(cross(taut[i - 1], taut[i], side) * wrap.turn >= 0);
      ASSERT_TRUE(cross(taut[i], taut[i + 1], side) * wrap.turn >= 0);
    }
    ++i;
  }
}

/// A rope and the trail of its end.
struct Dive {
  Rope rope;
  Line trail{rope.base()};

  void check(Point drift) {
    trail.insert(trail.end(), rope.track().begin(), rope.track().end());
    rope.relax(drift);
    const rope_lab::Sides sides(rope.world());
    for (const auto line : {rope.slack(), rope.taut()}) {
      ASSERT_TRUE(line.front() == trail.front() && line.back() == trail.back());
      for (size_t i = 1; i < line.size(); ++i) ASSERT_TRUE(rope.world().clear(line[i - 1], line[i]));
      ASSERT_TRUE(sides.word(line) == sides.word(trail));
    }
    requireTight(rope);
    ASSERT_TRUE(rope.options().limit == 0 || rope.length() <= rope.options().limit);
  }

  void reelHome(int speed) {
    for (bool home = false; !home;) {
      const int64_t most = rope.wayHome();
      home = rope.reel(speed);
      ASSERT_TRUE(rope.wayHome() <= most && trail.size() < size_t{5000});
      check({});
    }
    ASSERT_TRUE(rope.slack().size() == size_t{1});
  }
};

TEST(RopePromises, RockIsTheUnionOfItsPolygons) {
  forEachSeed([](core::Random& random) {
    const Tiles tiles(random, 1 + random.below(2));
    const World world(tiles.rocks);
    for (int i = 0; i < 200; ++i) {
      const Point a = tiles.anywhere(random);
      const Point b = tiles.anywhere(random);
      ASSERT_TRUE(world.inside(a) == !tiles.clear(a, a));
      ASSERT_TRUE(world.clear(a, b) == tiles.clear(a, b));
      const std::optional<Point> stop = world.cast(a, b);
      ASSERT_TRUE(stop.has_value() == !tiles.clear(a, b));
      ASSERT_TRUE(!stop || *stop == a || tiles.clear(a, *stop));
    }
  });
}

TEST(RopePromises, HoldAmongSeamsAndPinchesAsRocksGo) {
  forEachSeed([](core::Random& random) {
    const int size = 1 + random.below(5);
    const Tiles tiles(random, size);
    const World world(tiles.rocks);
    const Point base = tiles.anywhere(random);
    if (world.inside(base)) return;
    const int link = 1 + random.below(2 * size);
    Dive dive{Rope(world, base, {.link = link, .limit = int64_t{random.below(3)} * 7 * size, .settle = 16})};
    for (int i = 0; i < 80; ++i) {
      dive.rope.slide(jitter(random, dive.rope.end(), 3 * size));
      if (random.below(25) == 0) dive.rope.removeRock(random.next() % tiles.rocks.size());
      dive.check(jitter(random, {}, 2));
    }
    dive.reelHome(1 + random.below(size));
  });
}

TEST(RopePromises, HoldForADiscInADenseCave) {
  forEachSeed([](core::Random& random) {
    const World world(rope_lab::randomCave(random.next(), 24, 24, 36));
    const int radius = 1 + random.below(1 << random.below(12));
    Dive dive{Rope(world, {}, {.link = 1000, .radius = radius, .limit = int64_t{random.below(3)} * 25'000})};
    rope_lab::Wanderer wanderer(random.next(), 1000, 12 * rope_lab::kMetre);
    const Point drift = jitter(random, {}, 60);
    for (int i = 0; i < 150; ++i) {
      dive.rope.slide(wanderer.next(dive.rope.end()));
      if (i == 100 && !dive.rope.wraps().empty()) dive.rope.removeRock(dive.rope.wraps().back().rock);
      dive.check(drift);
    }
    dive.reelHome(2500);
    const int reach = radius * 7 / 10;
    for (const Point p : dive.trail) {
      ASSERT_TRUE(dive.rope.world().clear({p.x - reach, p.y - reach}, {p.x + reach, p.y + reach}));
      ASSERT_TRUE(dive.rope.world().clear({p.x - radius, p.y}, {p.x + radius, p.y}));
    }
  });
}

TEST(RopePromises, ASteadyPushEndsInRestOrProgress) {
  forEachSeed([](core::Random& random) {
    Rope rope(World(rope_lab::randomCave(random.next(), 24, 24, 50)), {},
              {.link = 1000, .radius = 1500, .limit = 40'000});
    for (int turn = 0; turn < 4; ++turn) {
      const Point push = jitter(random, {}, 700);
      Line visited{rope.end()};
      for (int i = 0; i < 300; ++i) {
        const Point at = rope.slide({rope.end().x + push.x, rope.end().y + push.y});
        if (at == visited.back()) break;
        ASSERT_TRUE(std::find(visited.begin(), visited.end(), at) == visited.end());
        visited.push_back(at);
      }
    }
  });
}

TEST(RopePromises, TheSlackRopeNeverMovesTheEnd) {
  forEachSeed([](core::Random& random) {
    Rope plain(World(rope_lab::randomCave(random.next(), 24, 24, 36)), {},
               {.link = 1000, .radius = 1500, .limit = 30'000});
    Rope swaying = plain;
    rope_lab::Wanderer wanderer(random.next(), 800, 12 * rope_lab::kMetre);
    for (int i = 0; i < 150; ++i) {
      const Point wanted = wanderer.next(plain.end());
      for (Rope* rope : {&plain, &swaying}) {
        rope->slide(wanted);
        if (i % 5 == 0) rope->reel(1200);
      }
      swaying.relax(jitter(random, {}, 200));
      ASSERT_TRUE(
          std::equal(plain.taut().begin(), plain.taut().end(), swaying.taut().begin(), swaying.taut().end()));
    }
  });
}

TEST(RopePromises, AFixedDiveGivesTheSameBitsEverywhere) {
  const DiveHashes hashes = hashFixedDive();
  EXPECT_EQ(hashes.rules, kFixedDive.rules);
  EXPECT_EQ(hashes.slack, kFixedDive.slack);
}

}  // namespace
}  // namespace clew::rope
