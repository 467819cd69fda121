#include "chain.hpp"

#include <algorithm>
#include <cmath>

#include "support/random_dive.hpp"

namespace clew::rope_lab {
namespace {

constexpr float kWaterDrag = 2;

void addRock(b2Body& ground, const rope::Polygon& ring) {
  std::vector<b2Vec2> loop;
  // Box2D refuses an edge shorter than its slop. A rock left with two vertices becomes a two-sided edge.
  const auto apart = [](b2Vec2 a, b2Vec2 b) { return b2Distance(a, b) > 2 * b2_linearSlop; };
  for (const rope::Point p : ring) {
    const b2Vec2 v = ground.GetLocalPoint(metres(p));
    if (loop.empty() || (apart(v, loop.back()) && apart(v, loop.front()))) loop.push_back(v);
  }
  if (loop.size() < 3) {
    b2EdgeShape edge;
    edge.SetTwoSided(loop.front(), loop.back());
    ground.CreateFixture(&edge, 0);
    return;
  }
  b2ChainShape shape;
  shape.CreateLoop(loop.data(), static_cast<int32_t>(loop.size()));
  ground.CreateFixture(&shape, 0);
}

}  // namespace

float metres(int64_t units) { return static_cast<float>(units) / kMetre; }
b2Vec2 metres(rope::Point p) { return {metres(p.x), metres(p.y)}; }
rope::Point units(b2Vec2 v) {
  return {static_cast<int32_t>(std::lround(v.x * kMetre)), static_cast<int32_t>(std::lround(v.y * kMetre))};
}

b2Body* addLink(b2Body& last, b2Vec2 way, float length, float drag) {
  b2BodyDef body;
  body.type = b2_dynamicBody;
  body.position = last.GetPosition() + length * way;
  body.angle = std::atan2(way.y, way.x);
  body.linearDamping = body.angularDamping = drag;
  b2Body* added = last.GetWorld()->CreateBody(&body);

  // Links overlap at the joints, so that no corner can slip between two.
  b2PolygonShape box;
  box.SetAsBox(length / 2 + kHalfThickness, kHalfThickness, {-length / 2, 0}, 0);
  b2FixtureDef fixture;
  fixture.shape = &box;
  fixture.density = 20;
  fixture.friction = 0;
  fixture.filter.groupIndex = -1;  // like the other ropes, it may cross itself
  added->CreateFixture(&fixture);

  b2RevoluteJointDef joint;
  joint.Initialize(&last, added, last.GetPosition());
  last.GetWorld()->CreateJoint(&joint);
  return added;
}

Chain::Chain(const rope::World& world, int32_t link, size_t movers) : link_(metres(link)) {
  b2BodyDef body;
  bodies_.push_back(world_.CreateBody(&body));
  body.type = b2_kinematicBody;
  diver_ = world_.CreateBody(&body);
  for (size_t rock = 0; rock < world.size(); ++rock) {
    body.position = metres(world.pose(rock).at);
    if (rock + movers >= world.size()) movers_.push_back(world_.CreateBody(&body));
    addRock(movers_.empty() ? *bodies_.front() : *movers_.back(), world.rocks()[rock]);
  }
  tieToDiver();
}

b2Vec2 Chain::tip() const { return bodies_.back()->GetPosition(); }

void Chain::tieToDiver() {
  b2DistanceJointDef joint;
  joint.bodyA = bodies_.back();
  joint.bodyB = diver_;
  joint.minLength = 0;
  spool_ = static_cast<b2DistanceJoint*>(world_.CreateJoint(&joint));
}

void Chain::payOut() {
  b2Vec2 way = diver_->GetPosition() - tip();
  way.Normalize();
  bodies_.push_back(addLink(*bodies_.back(), way, link_, kWaterDrag));
  world_.DestroyJoint(spool_);
  tieToDiver();
}

void Chain::step(rope::Point diver, int64_t tautLength, std::span<const rope::Pose> movers) {
  const auto onSpool = [&] {
    return 1.2F * metres(tautLength) + link_ * (5 - static_cast<float>(bodies_.size()));
  };
  while (onSpool() > link_ && b2Distance(tip(), diver_->GetPosition()) > link_) payOut();
  while (onSpool() < 0) {
    world_.DestroyBody(bodies_.back());
    bodies_.pop_back();
    tieToDiver();
  }
  spool_->SetMaxLength(std::max(onSpool(), 4 * b2_linearSlop));
  diver_->SetLinearVelocity(kStepsPerSecond * (metres(diver) - diver_->GetPosition()));
  for (size_t i = 0; i < movers.size(); ++i) {
    const double turn = rope::Scale::fromAngle(movers[i].angle) - movers_[i]->GetAngle();
    movers_[i]->SetLinearVelocity(kStepsPerSecond * (metres(movers[i].at) - movers_[i]->GetPosition()));
    movers_[i]->SetAngularVelocity(kStepsPerSecond * static_cast<float>(std::remainder(turn, 2 * b2_pi)));
  }
  world_.Step(1 / kStepsPerSecond, 8, 3);
}

std::vector<rope::Point> Chain::points() const {
  std::vector<rope::Point> line;
  line.reserve(bodies_.size() + 1);
  for (const b2Body* body : bodies_) line.push_back(units(body->GetPosition()));
  line.push_back(units(diver_->GetPosition()));
  return line;
}

}  // namespace clew::rope_lab
