// The rope that is drawn: points that trail the end, straighten and drift, and never cross rock.
#pragma once

#include <span>
#include <vector>

#include "taut/taut_path.hpp"

namespace clew::rope::detail {

/// Tension runs from 0, hanging loose, to this.
inline constexpr int64_t kFullTension = 1 << 12;

/// A drift in units a step: `sample(field, place)`, or `steady` everywhere if there is no `sample`.
struct Drift {
  Point steady;
  Point (*sample)(void*, Point) = nullptr;
  void* field = nullptr;

  [[nodiscard]] Point at(Point place) const { return sample == nullptr ? steady : sample(field, place); }
};

/// Shortens `v` until neither component is over `most`.
Vec cutTo(Vec v, int64_t most);
inline Vec capped(Vec v, int64_t most) {
  // One comparison for each component: unsigned, anything below -most wraps to far above.
  const auto range = static_cast<uint64_t>(2 * most);
  return static_cast<uint64_t>(v.x + most) <= range && static_cast<uint64_t>(v.y + most) <= range
             ? v
             : cutTo(v, most);
}

/// A lattice point near a place on a link, through which the link may be bent without touching rock.
std::optional<Point> splitPoint(const Terrain& terrain, Point from, Point to, Fraction along);

/// Every change either sweeps a triangle that contains no rock, or wraps round the rock that it contains. So
/// whatever forces act on it, the rope stays out of rock, and on the same side of each.
class Slack {
 public:
  struct Node {
    Point at;
    CornerId corner = kNoCorner;         // the corner that it is caught on, and that keeps it still
    Vec fine = between({}, at) * kFine;  // `at` before rounding: without it, slow motion would round away
    uint32_t bead = 0;                   // on a hanging rope, which of its weights this is, from 1
    // The span that starts here moves once in `pace` steps, and has waited for `waited` of them.
    uint8_t pace = 1;
    uint8_t waited = 0;
  };

  /// A span that would hardly move in a step makes up to this many at once. More would not be stable.
  static constexpr uint8_t kSlowestPace = 3;

  Slack(Point base, int32_t link, int32_t settle);

  [[nodiscard]] std::span<const Point> points() const { return points_; }
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] int64_t tension() const { return tension_; }

  /// Call this after the end has made a legal straight move.
  void follow(const Terrain& terrain, const TautPath& hose);
  /// Call this after the end has been reeled in by `distance`, which is `share` of its way home.
  void takeUp(const Terrain& terrain, int64_t distance, Fraction share);
  void relax(const Terrain& terrain, int64_t tension, const Drift& drift);

  /// Moves each node but the ends by its step, in fine units, as far as rock allows.
  void nudge(const Terrain& terrain, std::span<const Vec> steps);
  /// Pulls the stretch between two nodes tight.
  void tighten(const Terrain& terrain, size_t first, size_t last);
  /// Replaces the nodes from `first` to `last` by a line that passes every rock as they did.
  void splice(size_t first, size_t last, std::span<const Node> line);
  void layOn(const TautPath& hose);
  /// Whether it is out of rock, and passes each rock as the hose does.
  [[nodiscard]] bool agreesWith(const Terrain& terrain, const TautPath& hose);
  void reverse();
  void setTension(int64_t tension) { tension_ = tension; }
  /// An end that stands on a corner stays behind when that corner moves.
  void freeEnds() { nodes_.front().corner = nodes_.back().corner = kNoCorner; }
  void forgetCorners();

  [[nodiscard]] Box bounds();
  /// False only if no link meets the box.
  [[nodiscard]] bool nears(Box box);
  /// Calls `visit` in order with the index of the first node of every link that meets the box, and of
  /// some others.
  template <class Visit>
  void forLinksNear(Box box, Visit visit) {
    measure();
    for (size_t run = 0; run < bounds_.size(); ++run) {
      if (!bounds_[run].meets(box)) continue;
      for (size_t i = run * kRunLength; i < std::min((run + 1) * kRunLength, points_.size() - 1); ++i)
        visit(i);
    }
  }

 private:
  static constexpr size_t kRunLength = 16;

  /// A node that is to be replaced by some of spare_.
  struct Mend {
    size_t index;
    size_t start;
    size_t count;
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
  void aimSpan(size_t first, size_t last, const Forces& forces);
  void nudgeSpan(const Terrain& terrain, size_t first, size_t last, std::span<const Vec> steps);
  [[nodiscard]] Box reachOf(size_t first, size_t end, std::span<const Vec> steps) const;
  Point moveWithCare(const Terrain& terrain, size_t index, Point before, Vec step);
  void mend();
  [[nodiscard]] Vec pushOf(Point flow) const;
  void moveNearRock(const Terrain& terrain, const Node& node, Point after, Vec step);
  void layWrap(const Terrain& terrain, Point a, Point v, Point b);
  void lay(const Node& node);
  [[nodiscard]] size_t nextCaught(size_t after) const;
  void publish(size_t from);
  [[nodiscard]] Box boundsOfRun(size_t run) const;
  void measure();

  int64_t link_;
  int64_t settle_;
  int64_t tension_ = 0;
  std::vector<Node> nodes_;    // neighbours are never in the same place
  std::vector<Point> points_;  // the nodes' positions again, to return as a span
  std::vector<Box> bounds_;    // of the first runs of links; measure() adds the rest

  // Scratch space, kept so that steps do not allocate.
  std::vector<Node> laid_;
  std::vector<Vec> steps_;
  std::vector<std::pair<size_t, size_t>> spans_;
  std::vector<std::pair<Point, Point>> edges_;
  std::vector<Mend> mends_;
  std::vector<Node> spare_;
  std::vector<Bend> chain_;
  TautPath tail_;
};

}  // namespace clew::rope::detail
