// Judges a rope whose ends and rocks move, by brute force, with none of the library's geometry.
#pragma once

#include <clew/rope.hpp>

#include <vector>

namespace clew::rope_lab {

/// Thrown by the referee.
struct Fault {
  const char* name;
};

/// A ray goes toward +y from a mark inside each rock, and a line is known by the rays that it crosses, in
/// order. The referee works out what that word must become as marks and ends move, and never copies it from
/// the rope.
class MotionReferee {
 public:
  /// The rope must not have moved yet. Rocks have no holes.
  explicit MotionReferee(const rope::Rope& rope);

  /// Call this after each call that may move an end.
  void followEnds(const rope::Rope& rope);
  /// Call this after a rock has moved, in a short step or a straight one.
  void followRock(const rope::Rope& rope, size_t rock);
  void noteAdded(const rope::Rope& rope, size_t rock);
  void noteRemoved(size_t rock);

  /// Judges both lines: they are out of rock and pass each rock rightly, and the taut one is tight.
  void judge(const rope::Rope& rope) const;
  /// Judges the limit and the discs.
  static void judgeEnds(const rope::Rope& rope);
  /// Judges whether a rock really is against what stopped it.
  static void judgeStop(const rope::Rope& rope, size_t rock, rope::Stop stop);
  /// Judges whether a disc that was not reeled all the way is really held: by the limit, by rock that is too
  /// near the other end, or by a gap round the rope that is too narrow for it.
  static void judgeBlocked(const rope::Rope& rope, rope::Side side);

 private:
  struct Place {
    double x;
    double y;
  };
  using Word = std::vector<int>;  // a rock's index plus one, and negative for a crossing toward -x

  static Place markOf(const rope::Polygon& ring, size_t vertex, size_t rock);
  [[nodiscard]] Word wordOf(std::span<const rope::Point> line) const;
  void pass(size_t rock, size_t other, bool rightward, bool below);

  struct Mark {
    bool present = false;
    size_t vertex = 0;
    Place at = {};
  };

  std::vector<Mark> marks_;
  rope::Point base_;
  rope::Point end_;
  Word word_;
};

}  // namespace clew::rope_lab
