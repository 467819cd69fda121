// The shortest path that passes every rock as a moving end did.
#pragma once

#include <span>
#include <vector>

#include "terrain/terrain.hpp"

namespace clew::rope::detail {

/// A move is planned and then committed, so that a caller can first see what length it would give.
/// Every call takes the same terrain, until tighten() or lay().
class TautPath {
 public:
  /// The two ends have no corner, even if they stand on one: they would not move with it.
  struct Node : Bend {
    int64_t reach = 0;  // fine length from the base
  };

  explicit TautPath(Point base) { restart(base); }
  void restart(Point base);

  [[nodiscard]] std::span<const Point> points() const { return points_; }
  [[nodiscard]] std::span<const Node> bends() const { return bends_; }
  [[nodiscard]] Point end() const { return points_.back(); }
  /// The bend before the end, or the base.
  [[nodiscard]] const Node& pivot() const { return bends_[bends_.size() > 1 ? bends_.size() - 2 : 0]; }
  [[nodiscard]] int64_t fineLength() const { return bends_.back().reach; }

  /// Whether the end can go straight there.
  [[nodiscard]] bool canReach(const Terrain& terrain, Point to) const;
  /// The fine length after a move, for which canReach() must hold.
  int64_t plan(const Terrain& terrain, Point to) { return planTo(terrain, {to}); }
  [[nodiscard]] Node plannedPivot() const { return planned(plannedSize() > 1 ? 1 : 0); }
  void moveTo(const Terrain& terrain, Point to);

  /// Pulls the path tight in a terrain that has less rock.
  void tighten(const Terrain& terrain);
  /// Keeps its first `kept` bends, goes on along a line that the terrain allows, and pulls that tight.
  void lay(const Terrain& terrain, size_t kept, std::span<const Bend> line);
  /// Swaps the base and the end.
  void reverse();

 private:
  void commit();
  int64_t planTo(const Terrain& terrain, Bend to);
  [[nodiscard]] size_t plannedSize() const { return kept_ + tail_.size(); }
  [[nodiscard]] const Node& planned(size_t fromEnd) const;
  void dropPlanned();

  std::vector<Node> bends_;
  std::vector<Point> points_;  // the bends' positions again, to return as a span

  // The plan is the first kept_ bends and then tail_.
  size_t kept_ = 0;
  std::vector<Node> tail_;

  // Scratch space, kept so that steps do not allocate.
  std::vector<Bend> pending_;
  std::vector<Bend> chain_;
};

}  // namespace clew::rope::detail
