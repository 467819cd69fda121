#include "paddle.hpp"

#include <clew/rope/box2d.hpp>
#include <fmt/format.h>

#include "chain.hpp"
#include "referee.hpp"

namespace clew::rope_lab {
namespace {

constexpr int kLinks = 48;
constexpr float kLink = 0.25F;
constexpr float kLength = kLinks * kLink;
/// What addLink() makes them weigh.
constexpr float kChainKilograms = kLinks * 20 * (kLink + 2 * kHalfThickness) * 2 * kHalfThickness;
constexpr float kHalfPaddle = 2;
constexpr int kRuns = 50;

/// A nail at the origin, a load straight below it, and a paddle whose tips reach past the line between them.
struct Rig {
  Rig(uint64_t seed, float kilograms) {
    core::Random random(seed);
    const auto between = [&](float low, float high) {
      return low + (high - low) * static_cast<float>(random.below(1001)) / 1000;
    };
    b2BodyDef body;
    nail = world.CreateBody(&body);

    body.type = b2_kinematicBody;
    body.position.x = between(1, 1.7F);
    body.position.y = between(-5, -3);
    body.angularVelocity = between(0.5F, 3) * (seed % 2 == 0 ? 1.0F : -1.0F);
    paddle = world.CreateBody(&body);
    b2PolygonShape blade;
    blade.SetAsBox(kHalfThickness, kHalfPaddle);
    paddle->CreateFixture(&blade, 0);

    body = {};
    body.type = b2_dynamicBody;
    body.position = {0, -kLength};
    body.linearDamping = 0.5F;
    load = world.CreateBody(&body);
    const b2MassData mass{kilograms, {0, 0}, 0};
    load->SetMassData(&mass);
  }

  [[nodiscard]] rope::Polygon paddleOutline() const {
    rope::Polygon ring;
    for (const b2Vec2 corner : {b2Vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
      // A centimetre in from the surface, so that to touch it is no fault.
      ring.push_back(units(
          paddle->GetWorldPoint({corner.x * (kHalfThickness - 0.01F), corner.y * (kHalfPaddle - 0.01F)})));
    }
    return ring;
  }

  b2World world{{0, -9.81F}};
  b2Body* nail;
  b2Body* paddle;
  b2Body* load;
};

class OurRope {
 public:
  explicit OurRope(Rig& rig)
      : rig_(rig),
        joint_(rope::Rope::tie({}, {}, units(rig.load->GetPosition()),
                               {.link = kMetre / 4, .limit = units({kLength, 0}).x}),
               rope::Scale(kMetre), {rig.nail}, {rig.load}) {
    joint_.addRock(rig.paddle,
                   rope::box(units({-kHalfThickness, -kHalfPaddle}), units({kHalfThickness, kHalfPaddle})));
  }

  /// Returns the line from the nail to the load.
  std::vector<rope::Point> step() {
    joint_.pull(1 / kStepsPerSecond);
    rig_.world.Step(1 / kStepsPerSecond, 8, 3);
    joint_.follow();
    std::vector<rope::Point> line(joint_.rope().taut().begin(), joint_.rope().taut().end());
    line.back() = units(rig_.load->GetPosition());
    return line;
  }

 private:
  Rig& rig_;
  rope::Box2dRope joint_;
};

class JointedRope {
 public:
  explicit JointedRope(Rig& rig) : rig_(rig), links_{rig.nail} {
    for (int i = 0; i < kLinks; ++i) links_.push_back(addLink(*links_.back(), {0, -1}, kLink, 0.5F));
    b2RevoluteJointDef joint;
    joint.Initialize(links_.back(), rig.load, rig.load->GetPosition());
    rig.world.CreateJoint(&joint);
  }

  std::vector<rope::Point> step() {
    rig_.world.Step(1 / kStepsPerSecond, 8, 3);
    std::vector<rope::Point> line;
    line.reserve(links_.size());
    for (const b2Body* link : links_) line.push_back(units(link->GetPosition()));
    line.back() = units(rig_.load->GetPosition());
    return line;
  }

 private:
  Rig& rig_;
  std::vector<b2Body*> links_;
};

struct Outcome {
  bool cut = false;
  float stretch = 0;  // at its worst, in percent
};

template <class Line>
Outcome run(uint64_t seed, float ratio, bool turning) {
  Rig rig(seed, ratio * kChainKilograms);
  if (!turning) rig.paddle->SetAngularVelocity(0);
  Line line(rig);
  Outcome outcome;
  for (int step = 0; step < 600; ++step) {
    const std::vector<rope::Point> points = line.step();
    outcome.cut = outcome.cut || Referee(rope::World({rig.paddleOutline()})).entersRock(points);
    float length = 0;
    for (size_t i = 1; i < points.size(); ++i) length += b2Distance(metres(points[i - 1]), metres(points[i]));
    outcome.stretch = std::max(outcome.stretch, 100 * (length / kLength - 1));
  }
  return outcome;
}

template <class Line>
void report(const char* name, float ratio) {
  int faults = 0;
  std::vector<float> stretches;
  for (uint64_t seed = 1000; seed < 1000 + kRuns; ++seed) {
    const Outcome outcome = run<Line>(seed, ratio, true);
    faults += static_cast<int>(outcome.cut);
    stretches.push_back(outcome.stretch);
  }
  std::sort(stretches.begin(), stretches.end());
  fmt::print("{:<14}{:>8}{:>12}{:>16.2f}%{:>10.2f}%{:>16.2f}%\n", name, ratio, faults, stretches[kRuns / 2],
             stretches.back(), run<Line>(0, ratio, false).stretch);
}

}  // namespace

void comparePaddles() {
  fmt::print("{} runs of 10 s with a paddle\n{:<14}{:>8}{:>12}{:>17}{:>11}{:>17}\n", kRuns, "rope", "load",
             "cut by it", "stretch: median", "worst", "paddle at rest");
  for (const float ratio : {1.0F, 100.0F, 10'000.0F}) {
    report<OurRope>("Clew", ratio);
    report<JointedRope>("Box2D chain", ratio);
  }
  fmt::print("\n");
}

}  // namespace clew::rope_lab
