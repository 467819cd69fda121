// The swing and the hanging rope, against their formulas, at 60 steps a second.
#include <clew/rope/swing.hpp>
#include <gtest/gtest.h>

#include <numbers>

#include "rope/scenes.hpp"
#include "support/random_dive.hpp"

namespace clew::rope {
namespace {

constexpr int32_t kOneMetre = 4096;
constexpr int32_t kLeash = 8 * kOneMetre;
constexpr Point kGravity{0, 40'182};  // 9.81 m/s^2, with y down
constexpr Point kWeight{0, 11};       // the same, in units a step

/// A bob let go at 60 degrees.
struct Pendulum {
  explicit Pendulum(int32_t length, World world = {})
      : rope(Rope::tie(std::move(world), {0, 0},
                       {-static_cast<int32_t>(length * std::sqrt(0.75)), length / 2}, {.limit = length})) {}

  [[nodiscard]] double x() const { return rope.end().x + swing.offset.x / 256.0; }
  [[nodiscard]] double y() const { return rope.end().y + swing.offset.y / 256.0; }
  /// As the height above the lowest point to which it could rise.
  [[nodiscard]] double energy() const {
    const double speed =
        std::hypot(static_cast<double>(swing.speedX), static_cast<double>(swing.speedY)) / 256;
    return static_cast<double>(rope.options().limit) - y() + speed * speed / (2 * kGravity.y);
  }

  Rope rope;
  Swing swing{.gravity = kGravity};
};

TEST(RopeSwing, APendulumHasItsPeriodAndKeepsItsEnergy) {
  for (const int32_t length : {kOneMetre / 2, 2 * kOneMetre, 20 * kOneMetre}) {
    Pendulum pendulum(length);
    const double first = pendulum.energy();
    std::vector<double> passes;
    for (int step = 0; passes.size() < 11; ++step) {
      const double x = pendulum.x();
      const double energy = pendulum.energy();
      pendulum.swing.step(pendulum.rope);
      ASSERT_LE(pendulum.energy(), energy + 1e-9) << length << " at step " << step;
      ASSERT_LT(step, 10'000);
      if (x < 0 && pendulum.x() >= 0) passes.push_back((step + x / (x - pendulum.x())) / 60);
    }
    const double period = 1.0732 * 2 * std::numbers::pi * std::sqrt(static_cast<double>(length) / kGravity.y);
    EXPECT_NEAR((passes.back() - passes.front()) / 10 / period, 1, 0.01) << length;
    EXPECT_GT(pendulum.energy() / first, 0.95) << length;
    RecordProperty("period " + std::to_string(length),
                   std::to_string((passes.back() - passes.front()) / 10 / period));
    RecordProperty("energy " + std::to_string(length), std::to_string(pendulum.energy() / first));
  }
}

TEST(RopeSwing, APendulumCaughtByAPegRisesToWhereItFellFrom) {
  Pendulum pendulum(4 * kOneMetre, World({circle({100, kOneMetre}, 100)}));
  double highest = HUGE_VAL;
  size_t wraps = 0;
  for (int step = 0; step < 180; ++step) {
    pendulum.swing.step(pendulum.rope);
    if (pendulum.x() > 0) highest = std::min(highest, pendulum.y());
    wraps = std::max(wraps, pendulum.rope.wraps().size());
  }
  EXPECT_GT(wraps, 3);
  EXPECT_NEAR((4 * kOneMetre - highest) / (2 * kOneMetre), 1, 0.01);
  RecordProperty("rise", std::to_string((4 * kOneMetre - highest) / (2 * kOneMetre)));
}

TEST(RopeSwing, FallsFreelyUntilTheRopeJerksAndThenHangsStill) {
  Rope rope(World(), {0, 0}, {.limit = kLeash});
  Swing swing{.gravity = kGravity};
  for (int step = 0; step < 60; ++step) swing.step(rope);
  EXPECT_NEAR(rope.end().y, kGravity.y / 2.0, 1);
  for (int step = 0; step < 60; ++step) swing.step(rope);
  EXPECT_EQ(rope.end(), (Point{0, 8 * kOneMetre}));
  EXPECT_EQ(swing.velocity(), Point{});
}

TEST(RopeSwing, ClimbsLetsGoAndSlidesAlongTheGround) {
  Pendulum pendulum(4 * kOneMetre,
                    World({box({-99 * kOneMetre, 5 * kOneMetre}, {99 * kOneMetre, 6 * kOneMetre})}));
  while (pendulum.x() < 0) {
    Swing::climb(pendulum.rope, 50);
    pendulum.swing.step(pendulum.rope);
  }
  EXPECT_LT(pendulum.rope.length(), 7 * kOneMetre / 2);
  const int32_t speed = pendulum.swing.velocity().x;
  EXPECT_GT(speed, 4 * kOneMetre);
  pendulum.rope.setLimit(0);
  for (int step = 0; step < 120; ++step) pendulum.swing.step(pendulum.rope);
  EXPECT_EQ(pendulum.rope.end().y, 5 * kOneMetre);
  EXPECT_NEAR(pendulum.swing.velocity().x, speed, speed / 100.0);
}

TEST(RopeSwing, NeverGainsEnergyAmongRocks) {
  forEachSeed([](core::Random& random) {
    Pendulum pendulum(kOneMetre / 2);
    pendulum.rope =
        Rope(World(rope_lab::randomCave(random.next(), 24, 24, 30)), {},
             {.radius = random.below(2) * 1000, .limit = kOneMetre + random.below(10 * kOneMetre)});
    pendulum.swing.push({random.below(80'000) - 40'000, random.below(40'000) - 40'000});
    double least = pendulum.energy();
    for (int step = 0; step < 400; ++step) {
      pendulum.swing.step(pendulum.rope);
      // Rock lifts a body that rests on it to the next whole unit.
      ASSERT_TRUE(pendulum.energy() <= least + 4);
      least = std::min(least, pendulum.energy());
    }
  });
}

/// How far the drawn rope strays from the catenary of its length, as a share of that curve's sag.
double catenaryError(const Rope& rope) {
  const double half = (rope.end().x - rope.base().x) / 2.0;
  const auto length = static_cast<double>(rope.options().limit);
  double low = 1;
  double high = 1e9;
  while (high - low > 1e-3) {
    const double a = (low + high) / 2;
    (2 * a * std::sinh(half / a) > length ? low : high) = a;
  }
  const double sag = low * (std::cosh(half / low) - 1);
  double worst = 0;
  for (const Point p : rope.slack()) {
    const double x = (p.x - rope.base().x - half) / low;
    worst = std::max(worst, std::abs(sag - low * (std::cosh(x) - 1) - p.y) / std::cosh(x));
  }
  return worst / sag;
}

TEST(RopeHanging, BetweenTwoNailsItIsTheCatenaryOfItsLength) {
  for (const int32_t span : {3 * kOneMetre, 6 * kOneMetre, 15 * kOneMetre / 2}) {
    Rope rope = Rope::tie(World(), {0, 0}, {span, 0}, {.link = kOneMetre / 4, .limit = kLeash, .hang = true});
    settle(rope, kWeight, 600);
    EXPECT_LT(catenaryError(rope), 0.01) << span;
    EXPECT_NEAR(slackLength(rope) / kLeash, 1, 0.001) << span;
    RecordProperty("error " + std::to_string(span), std::to_string(catenaryError(rope)));
  }
}

TEST(RopeHanging, LiesOnTheGroundAtItsWholeLengthAndComesToRest) {
  const World ground({box({-99 * kOneMetre, kOneMetre}, {99 * kOneMetre, 2 * kOneMetre})});
  for (const Point weight : {kWeight, Point{}}) {
    Rope leash = Rope::tie(ground, {0, 0}, {3 * kOneMetre, kOneMetre / 2},
                           {.link = kOneMetre / 4, .limit = kLeash, .hang = true});
    settle(leash, weight, 900);
    EXPECT_NEAR(slackLength(leash) / kLeash, 1, 0.01);
    const Rope still = leash;
    settle(leash, weight, 10);
    EXPECT_LT(distance(leash.slackPointAt(kLeash / 2), still.slackPointAt(kLeash / 2)), 20);
    if (weight != Point{}) {
      const Point lying = leash.slackPointAt(3 * kLeash / 16);
      EXPECT_NEAR(lying.y, kOneMetre, 200);
    }
  }
}

TEST(RopeHanging, RunsOverAPegAsAnEndPullsItTight) {
  Rope rope = Rope::tie(World({circle({2 * kOneMetre, kOneMetre / 2}, 500)}), {0, 0}, {4 * kOneMetre, 0},
                        {.link = kOneMetre / 4, .limit = kLeash, .hang = true});
  settle(rope, kWeight, 200);
  while (rope.length() < kLeash - 100) {
    rope.slide({rope.end().x + 60, 0});
    rope.relax(kWeight);
    ASSERT_NEAR(slackLength(rope) / kLeash, 1, 0.03);
  }
}

}  // namespace
}  // namespace clew::rope
