// The usual alternative: a chain of jointed bodies in Box2D.
#pragma once

#include <box2d/box2d.h>
#include <clew/rope.hpp>

#include <vector>

namespace clew::rope_lab {

/// Set up by Box2D's manual: metres, equal masses, a fixed step of 1/60 s with 8 and 3 iterations, loops of
/// edges for rock, and continuous collision. The diver carries the spool, so new chain is never dragged.
class Chain {
 public:
  Chain(const rope::World& world, int32_t link);

  /// Moves the diver. The chain is told the true taut length, and is never wound nearer to it than a fifth.
  void step(rope::Point diver, int64_t tautLength);
  /// The base, the far end of each link, and the diver.
  [[nodiscard]] std::vector<rope::Point> points() const;

 private:
  [[nodiscard]] b2Vec2 tip() const;
  void addLink();
  void tieToDiver();

  b2World world_{{0, 0}};
  float link_;
  std::vector<b2Body*> bodies_;  // the ground, then the links; each has its origin at its far end
  b2Body* diver_;
  b2DistanceJoint* spool_ = nullptr;
};

}  // namespace clew::rope_lab
