// The rope as a joint between Box2D's bodies.
#include <clew/rope/box2d.hpp>
#include <gtest/gtest.h>

#include "rope/scenes.hpp"

namespace clew::rope {
namespace {

constexpr float kFall = 9.81F;

struct Rig {
  Point at(double x, double y) const { return scale.toPoint(x, y); }

  b2Body* add(b2BodyType type, b2Vec2 place, float kilograms = 1) {
    b2BodyDef body;
    body.type = type;
    body.position = place;
    b2PolygonShape square;
    square.SetAsBox(0.25F, 0.25F);
    b2Body* added = world.CreateBody(&body);
    added->CreateFixture(&square, kilograms / 0.25F);
    return added;
  }

  /// Returns the greatest length of the rope, in metres.
  double run(Box2dRope& joint, int steps) {
    int64_t longest = 0;
    for (int step = 0; step < steps; ++step) {
      joint.pull(1 / 60.0F);
      world.Step(1 / 60.0F, 8, 3);
      EXPECT_EQ(joint.follow(), Stop::None);
      longest = std::max(longest, joint.rope().length());
    }
    return scale.fromUnits(longest);
  }

  Scale scale{4096};
  b2World world{{0, -kFall}};
};

TEST(RopeBox2d, TwoWeightsOverAPulleyAccelerateAsAtwoodSaid) {
  for (const float heavy : {1.1F, 3.0F, 10'000.0F}) {
    Rig rig;
    Rope rope(World({circle({}, 2048)}), rig.at(-0.5, -9));
    lead(rope, {rig.at(-0.5, 1), rig.at(0.5, 1), rig.at(0.5, -9)});
    rope.setLimit(rope.length());
    b2Body* light = rig.add(b2_dynamicBody, {0.5F, -9});
    Box2dRope joint(rope, rig.scale, {rig.add(b2_dynamicBody, {-0.5F, -9}, heavy)}, {light});
    EXPECT_LT(rig.run(joint, 60) / rig.scale.fromUnits(rope.length()), 1.001);
    const double share = light->GetLinearVelocity().y / (kFall * (heavy - 1) / (heavy + 1));
    EXPECT_NEAR(share, 1, 0.01) << heavy;
    EXPECT_NEAR(joint.tension() / (2 * kFall * heavy / (heavy + 1)), 1, 0.01) << heavy;
    RecordProperty("acceleration " + std::to_string(heavy), std::to_string(share));
  }
}

TEST(RopeBox2d, ARockOnTheRopeIsHeldUpByIt) {
  Rig rig;
  Box2dRope joint(Rope::tie(World(), rig.at(-3, 0), rig.at(3, 0), {.limit = rig.scale.toUnits(10)}),
                  rig.scale, {rig.add(b2_staticBody, {-3, 0})}, {rig.add(b2_staticBody, {3, 0})});
  b2Body* barrel = rig.add(b2_dynamicBody, {0, 1}, 50);
  barrel->SetLinearDamping(0.5F);
  ASSERT_TRUE(joint.addRock(barrel, circle({}, 1024)));
  EXPECT_LT(rig.run(joint, 300), 10.02);
  // Each half is 4.765 m of tangent and 0.235 m of arc.
  EXPECT_NEAR(barrel->GetPosition().y, -3.711, 0.01);
}

TEST(RopeBox2d, ASlackRopeDoesNotPushAndANewLimitIsObeyed) {
  Rig rig;
  b2Body* bob = rig.add(b2_dynamicBody, {0, -1});
  Box2dRope joint(Rope::tie(World(), {}, rig.at(0, -1), {.limit = rig.scale.toUnits(3)}), rig.scale,
                  {rig.add(b2_staticBody, {0, 5}), {0, -5}}, {bob});
  rig.run(joint, 30);
  EXPECT_NEAR(bob->GetLinearVelocity().y, -kFall / 2, 0.001);
  rig.run(joint, 60);
  EXPECT_NEAR(bob->GetPosition().y, -3, 0.002);
  joint.rope().setLimit(rig.scale.toUnits(4));
  rig.run(joint, 120);
  EXPECT_NEAR(bob->GetPosition().y, -4, 0.002);
}

}  // namespace
}  // namespace clew::rope
