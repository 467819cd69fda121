// The simple way to make a rope, with a switch on each step and on each cure for its faults.
#pragma once

#include <clew/rope.hpp>

#include <span>
#include <vector>

namespace clew::rope_lab {

/// The defaults are the simple method with no cure. Any of them may change between steps.
struct Switches {
  bool payOut = true;      ///< Lay a point when the diver is a link from the last.
  bool straighten = true;  ///< Move each point toward the middle of its neighbours.
  bool veto = true;        ///< Skip a change that would leave a link in rock.
  bool collect = true;     ///< Drop points that crowd.

  bool guardEnd = false;   ///< The link to the diver obeys the veto too, and lays a point instead.
  bool sweep = false;      ///< The veto also tests a point's travel, and the ground that its links sweep.
  bool windTaut = false;   ///< Wind along the taut path, and drop no point that holds the rope off rock.
  bool bodyRoute = false;  ///< Wind the diver along a shortest path of its own, which its disc fits.

  static Switches cured() { return {.guardEnd = true, .sweep = true, .windTaut = true, .bodyRoute = true}; }
};

/// A list of points from the base to the diver. It knows nothing of how the diver moves.
class SimpleRope {
 public:
  SimpleRope(rope::World world, rope::Point base, int32_t link);

  [[nodiscard]] std::span<const rope::Point> points() const { return points_; }

  /// The diver has moved there in a straight line.
  void follow(rope::Point diver, const Switches& switches);
  /// One step of straightening and collecting.
  void relax(const Switches& switches);
  /// Drops the laid points that are within `reach` of the diver.
  void wind(int32_t reach, const Switches& switches);

 private:
  [[nodiscard]] bool canSkip(rope::Point a, rope::Point v, rope::Point b, bool sweep) const;
  [[nodiscard]] bool canMove(size_t index, rope::Point to, bool sweep) const;
  void straighten(const Switches& switches);
  void collect(const Switches& switches);

  rope::World world_;
  int32_t link_;
  std::vector<rope::Point> points_;  // at least the base and the diver
};

}  // namespace clew::rope_lab
