// The rope that is drawn: points that trail the end, straighten and drift, and never cross rock.
#pragma once

#include <span>
#include <vector>

#include "taut_path.hpp"

namespace clew::rope::detail {

/// Tension runs from 0, hanging loose, to this.
inline constexpr int64_t kFullTension = 1 << 12;

/// A drift in units a step: `sample(field, place)`, or `steady` everywhere if there is no `sample`.
struct Drift {
  Point steady;
  Point (*sample)(void*, Point) = nullptr;
  void* field = nullptr;
};

/// Every change either sweeps a triangle that contains no rock, or wraps round the rock that it contains. So
/// whatever forces act on it, the rope stays out of rock, and on the same side of each.
class Slack {
 public:
  Slack(Point base, int32_t link, int32_t settle);

  [[nodiscard]] std::span<const Point> points() const { return points_; }

  /// Call this after the end has made a legal straight move.
  void follow(const Terrain& terrain, Point to);
  /// Call this after the end has been reeled in by `distance`, which is `share` of its way home.
  void takeUp(const Terrain& terrain, int64_t distance, Fraction share);
  void relax(const Terrain& terrain, int64_t tension, const Drift& drift);
  /// Call this when the terrain changes, since a new terrain numbers its corners differently.
  void forgetCorners();

 private:
  struct Node {
    Point at;
    CornerId corner = kNoCorner;         // the corner that it is caught on, and that keeps it still
    Vec fine = between({}, at) * kFine;  // `at` before rounding: without it, slow motion would round away
  };

  /// The forces on every node in one step.
  struct Forces {
    const Drift& drift;
    Vec steadyPush;
    int64_t pull;  // toward the chord of its span, in parts of kWholePull
  };

  static Node movedBy(const Node& node, Vec step);
  void release(const Terrain& terrain);
  void respace(const Terrain& terrain);
  void split(const Terrain& terrain, Point from, Point to);
  void moveSpan(const Terrain& terrain, size_t first, size_t last, const Forces& forces);
  [[nodiscard]] Vec stepOf(size_t index, Vec onChord, const Forces& forces) const;
  [[nodiscard]] Vec pushOf(Point flow) const;
  void moveNearRock(const Terrain& terrain, const Node& node, Point after, Vec step);
  void layWrap(const Terrain& terrain, Point a, Point v, Point b);
  void lay(const Node& node);
  [[nodiscard]] size_t nextCaught(size_t after) const;
  void publish(size_t from);

  int64_t link_;
  int64_t settle_;
  int64_t tension_ = 0;
  std::vector<Node> nodes_;    // neighbours are never in the same place
  std::vector<Point> points_;  // the nodes' positions again, to return as a span

  // Scratch space, kept so that steps do not allocate.
  std::vector<Node> laid_;
  std::vector<Node> moved_;
  std::vector<CornerId> chain_;
  TautPath tail_;
};

}  // namespace clew::rope::detail
