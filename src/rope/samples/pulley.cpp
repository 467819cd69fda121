// Two of Box2D's bodies, of 3 kg and 2 kg, on a rope over a pulley.
#include <clew/rope/box2d.hpp>

#include <cstdio>

namespace {

b2Body* addWeight(b2World& world, b2Vec2 place, float kilograms) {
  b2BodyDef body;
  body.type = b2_dynamicBody;
  body.position = place;
  b2PolygonShape square;
  square.SetAsBox(0.25F, 0.25F);
  b2Body* weight = world.CreateBody(&body);
  weight->CreateFixture(&square, kilograms / 0.25F);
  return weight;
}

}  // namespace

int main() {
  namespace rope = clew::rope;
  const rope::Scale scale(4096);  // units to the metre
  const auto at = [&](double x, double y) { return scale.toPoint(x, y); };

  b2World world({0, -9.81F});
  b2Body* heavy = addWeight(world, {-0.5F, -3}, 3);
  b2Body* light = addWeight(world, {0.5F, -3}, 2);

  rope::Rope line(rope::World({rope::circle({}, scale.toUnits(0.5))}), at(-0.5, -3),
                  {.link = scale.toUnits(0.25)});
  for (const rope::Point p : {at(-0.5, 1), at(0.5, 1), at(0.5, -3)}) line.moveTo(p);  // over the top
  line.setLimit(line.length());
  rope::Box2dRope joint(line, scale, {heavy}, {light});

  for (int step = 0; step < 60; ++step) {
    joint.pull(1 / 60.0F);
    world.Step(1 / 60.0F, 8, 3);
    joint.follow();
    joint.rope().relax();  // now draw joint.rope().slack()
  }
  std::printf("%.2f m/s after a second, under %.0f N\n", light->GetLinearVelocity().y, joint.tension());
}
