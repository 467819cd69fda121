// The usual alternative: a chain of jointed bodies in Box2D.
#pragma once

#include <box2d/box2d.h>
#include <clew/rope.hpp>

#include <vector>

namespace clew::rope_lab {

inline constexpr float kStepsPerSecond = 60;
inline constexpr float kHalfThickness = 0.05F;

float metres(int64_t units);
b2Vec2 metres(rope::Point p);
rope::Point units(b2Vec2 v);

/// Joins a new link to a body at its origin, going `way` from there. The link's origin is its far end.
b2Body* addLink(b2Body& last, b2Vec2 way, float length, float drag);

/// Set up by Box2D's manual: metres, equal masses, a fixed step of 1/60 s with 8 and 3 iterations, loops of
/// edges for rock, and continuous collision. The diver carries the spool, so new chain is never dragged.
class Chain {
 public:
  /// The last `movers` of the rocks are kinematic bodies.
  Chain(const rope::World& world, int32_t link, size_t movers);

  /// Moves the diver. The chain is told the true taut length, and is never wound nearer to it than a fifth.
  void step(rope::Point diver, int64_t tautLength, std::span<const rope::Pose> movers);
  /// The base, the far end of each link, and the diver.
  [[nodiscard]] std::vector<rope::Point> points() const;

 private:
  [[nodiscard]] b2Vec2 tip() const;
  void payOut();
  void tieToDiver();

  b2World world_{{0, 0}};
  float link_;
  std::vector<b2Body*> bodies_;  // the ground, then the links; each has its origin at its far end
  std::vector<b2Body*> movers_;
  b2Body* diver_;
  b2DistanceJoint* spool_ = nullptr;
};

}  // namespace clew::rope_lab
