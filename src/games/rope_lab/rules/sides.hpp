// Tells whether two lines pass every rock on the same side, by a method independent of the library's.
#pragma once

#include <clew/rope.hpp>

#include <span>
#include <vector>

namespace clew::rope_lab {

/// Positive when going from `a` to `b` to `c` turns from +x toward +y.
inline int64_t cross(rope::Point a, rope::Point b, rope::Point c) {
  return (int64_t{b.x} - a.x) * (int64_t{c.y} - a.y) - (int64_t{b.y} - a.y) * (int64_t{c.x} - a.x);
}

/// Hangs a ray from just inside each rock, and lists the rays that a line crosses.
class Sides {
 public:
  explicit Sides(const rope::World& world);

  /// The line's signed ray crossings, without those that cancel. Two lines with the same ends have equal
  /// words exactly when one can be bent into the other without crossing rock.
  [[nodiscard]] std::vector<int> word(std::span<const rope::Point> line) const;

 private:
  /// A rock's leftmost vertex, and its neighbours.
  struct Ray {
    rope::Point foot;
    rope::Point before;
    rope::Point after;
  };

  void extend(std::vector<int>& word, rope::Point a, rope::Point b) const;

  std::vector<Ray> rays_;  // from left to right
};

}  // namespace clew::rope_lab
