// Ties bodies of Box2D 2.4 together with a rope. Only a game that includes this needs Box2D.
#pragma once

#include <box2d/box2d.h>
#include <clew/rope.hpp>

#include <algorithm>
#include <cmath>

namespace clew::rope {

/// The rope as a joint that can only pull. It has no mass, so it holds any load as well as any other.
/// Box2D goes on doing all collision between bodies, and the bodies must outlive this.
class Box2dRope {
 public:
  /// A place on a body, in that body's own frame.
  struct Anchor {
    b2Body* body = nullptr;
    b2Vec2 local = {0, 0};
  };

  /// The rope's ends should be at the anchors, and have no radius.
  Box2dRope(Rope rope, Scale scale, Anchor base, Anchor end)
      : rope_(std::move(rope)), scale_(scale), base_(base), end_(end) {}

  [[nodiscard]] Rope& rope() { return rope_; }
  [[nodiscard]] const Rope& rope() const { return rope_; }
  /// In newtons, over the last step.
  [[nodiscard]] float tension() const { return tension_; }

  /// Adds a rock that moves with a body and passes the rope's pull on to it. The outline is in the body's
  /// frame. It returns nothing if the rope is in the way.
  std::optional<size_t> addRock(b2Body* body, Polygon outline) {
    const std::optional<size_t> rock = rope_.addRock({.outline = std::move(outline), .pose = poseOf(*body)});
    if (rock) rocks_.push_back({*rock, body});
    return rock;
  }

  void removeRock(size_t rock) {
    rope_.removeRock(rock);
    wakeLoads();
    loads_.clear();
    std::erase_if(rocks_, [&](const Carried& carried) { return carried.rock == rock; });
  }

  /// Call this just before b2World::Step, with the same time.
  void pull(float seconds) {
    if (tension_ > 0) wakeLoads();
    tension_ = 0;
    noteLimit();
    if (length_ == 0 || seconds <= 0) return;
    const double yield = gather();
    // A rope that is already too long is brought back gently, or the correction would fling its load.
    const double length = scale_.fromUnits(length_);
    const double goal = length + std::max(lengthAfter(0) - length, 0.0) / 2;
    double impulse = 0;
    for (int round = 0; round < kRounds && yield > 0; ++round) {
      const auto more =
          static_cast<float>(std::max((lengthAfter(seconds) - goal) / (seconds * yield), -impulse));
      if (more == 0) break;
      for (const Load& load : loads_) {
        load.body->ApplyLinearImpulseToCenter(more * load.force, true);
        load.body->ApplyAngularImpulse(more * load.torque, true);
      }
      impulse += more;
    }
    tension_ = static_cast<float>(impulse / seconds);
  }

  /// Call this just after b2World::Step. It returns Stop::Crush if bodies have closed on the rope, and that
  /// rock then waits for its body to come back. Bodies may overshoot the limit a little, so the rope's limit
  /// is raised to fit until pull() has brought them back.
  Stop follow() {
    noteLimit();
    rope_.setLimit(0);
    const auto followEnds = [&] { rope_.follow(pointOf(placeOf(base_)), pointOf(placeOf(end_))); };
    followEnds();
    Stop worst = Stop::None;
    for (const Carried& carried : rocks_) {
      if (rope_.placeRock(carried.rock, poseOf(*carried.body)) == Stop::Crush) worst = Stop::Crush;
    }
    followEnds();
    lent_ = length_ == 0 ? 0 : std::max(length_, rope_.length());
    rope_.setLimit(lent_);
    return worst;
  }

 private:
  static constexpr int kRounds = 4;

  struct Carried {
    size_t rock;
    b2Body* body;
  };

  /// A place where the rope pulls. A corner of still rock has no body.
  struct Hold {
    b2Body* body;
    b2Vec2 at;
  };

  /// What a tension of one newton does to a body.
  struct Load {
    b2Body* body;
    b2Vec2 force = {0, 0};
    float torque = 0;
  };

  static b2Vec2 placeOf(Anchor anchor) { return anchor.body->GetWorldPoint(anchor.local); }

  /// A body that has fallen out of range is followed as far as the range goes.
  [[nodiscard]] Point pointOf(b2Vec2 place) const {
    const double most = scale_.fromUnits(kMaxCoordinate / 2);
    const auto kept = [&](double n) { return std::isnan(n) ? 0 : std::clamp(n, -most, most); };
    return scale_.toPoint(kept(place.x), kept(place.y));
  }

  [[nodiscard]] Pose poseOf(const b2Body& body) const {
    return {pointOf(body.GetPosition()), Scale::toAngle(body.GetAngle())};
  }

  /// Box2D does not know what holds a hanging body up, so it would leave one asleep in the air.
  void wakeLoads() {
    for (const Load& load : loads_) load.body->SetAwake(true);
  }

  /// A limit that the game has set since is the rope's new length.
  void noteLimit() {
    if (rope_.options().limit != lent_) length_ = lent_ = rope_.options().limit;
  }

  /// Lists the holds and the loads, and returns how fast an impulse of one shortens the rope.
  double gather() {
    holds_.clear();
    loads_.clear();
    for (const Pull& pull : rope_.pulls()) {
      const Hold hold = holdOf(pull);
      holds_.push_back(hold);
      if (hold.body == nullptr || hold.body->GetType() != b2_dynamicBody) continue;
      auto load =
          std::find_if(loads_.begin(), loads_.end(), [&](const Load& one) { return one.body == hold.body; });
      if (load == loads_.end()) load = loads_.insert(load, {hold.body});
      const b2Vec2 force(static_cast<float>(pull.force.x) / kUnit, static_cast<float>(pull.force.y) / kUnit);
      load->force += force;
      load->torque += b2Cross(hold.at - hold.body->GetWorldCenter(), force);
    }
    double yield = 0;
    for (const Load& load : loads_) {
      const float mass = load.body->GetMass();
      const float inertia = load.body->GetInertia() - mass * load.body->GetLocalCenter().LengthSquared();
      if (mass > 0) yield += load.force.LengthSquared() / mass;
      if (inertia > 0 && !load.body->IsFixedRotation()) yield += load.torque * load.torque / inertia;
    }
    return yield;
  }

  [[nodiscard]] Hold holdOf(const Pull& pull) const {
    if (!pull.rock) return holds_.empty() ? Hold{base_.body, placeOf(base_)} : Hold{end_.body, placeOf(end_)};
    const auto carried =
        std::find_if(rocks_.begin(), rocks_.end(), [&](Carried one) { return one.rock == pull.rock; });
    const Scale::Position at = scale_.fromPoint(pull.at);
    return {carried == rocks_.end() ? nullptr : carried->body,
            {static_cast<float>(at.x), static_cast<float>(at.y)}};
  }

  /// The length through the holds once their bodies have moved for so long, as Box2D will move them.
  [[nodiscard]] double lengthAfter(float seconds) const {
    const auto later = [&](Hold hold) {
      const b2Body* body = hold.body;
      if (body == nullptr) return hold.at;
      b2Vec2 velocity = body->GetLinearVelocity();
      if (body->GetType() == b2_dynamicBody && body->IsAwake()) {
        velocity += seconds * body->GetGravityScale() * body->GetWorld()->GetGravity();
        velocity *= 1 / (1 + seconds * body->GetLinearDamping());
      }
      const b2Vec2 arm = b2Mul(b2Rot(seconds * body->GetAngularVelocity()), hold.at - body->GetWorldCenter());
      return body->GetWorldCenter() + seconds * velocity + arm;
    };
    double length = 0;
    for (size_t i = 1; i < holds_.size(); ++i) length += b2Distance(later(holds_[i - 1]), later(holds_[i]));
    return length;
  }

  Rope rope_;
  Scale scale_;
  Anchor base_;
  Anchor end_;
  std::vector<Carried> rocks_;
  int64_t length_ = 0;  // what the game asked for
  int64_t lent_ = 0;    // the rope's limit, as this last left it
  float tension_ = 0;
  std::vector<Hold> holds_;
  std::vector<Load> loads_;
};

}  // namespace clew::rope
