#pragma once

#include <vector>

#include "core/random.hpp"
#include "ui/draw/painter.hpp"

namespace clew::ui {

/// A uniform random number in the range, for decoration only.
float between(core::Random& random, float least, float most);

/// Sparks, confetti and bubbles, in whatever units their painter uses.
class Particles {
 public:
  enum class Shape : uint8_t { Spark, Chip, Bubble };

  struct Burst {
    Shape shape = Shape::Spark;
    Vec at = {};
    Color color = kWhite;
    int count = 1;
    /// Each particle gets a random share of these three.
    float speed = 1;
    float size = 1;
    float seconds = 1;
    Vec gravity = {};
  };

  void add(const Burst& burst);
  void update(float seconds);
  void draw(const Painter& paint) const;
  bool empty() const { return particles_.empty(); }
  void clear() { particles_.clear(); }

 private:
  struct Particle {
    Shape shape;
    Vec at;
    Vec velocity;
    Vec gravity;
    Color color;
    float size;
    float life;
    float age;
    float spin;
  };

  std::vector<Particle> particles_;
  core::Random random_{0, core::Stream::Decoration};
};

}  // namespace clew::ui
