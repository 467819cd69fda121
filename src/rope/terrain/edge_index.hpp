// Finds the edges and the corners near a place, while rocks come, move and go.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "geometry/box_tree.hpp"
#include "geometry/grid.hpp"

namespace clew::rope::detail {

/// Names a vertex by its rock and its place among that rock's edges, so it lasts while the rock moves.
using CornerId = uint64_t;
inline constexpr CornerId kNoCorner = UINT64_MAX;
inline CornerId cornerId(uint32_t rock, size_t vertex) { return CornerId{rock} << 32 | vertex; }
inline uint32_t rockOf(CornerId id) { return static_cast<uint32_t>(id >> 32); }
inline uint32_t vertexOf(CornerId id) { return static_cast<uint32_t>(id); }

/// An edge from `a` to `b`, with rock on its left. With `before`, the vertex that leads to `a`, it is also
/// the corner at `a`.
struct Edge {
  Point before;
  Point a;
  Point b;
  CornerId id;
  bool buried = false;  // known to lie within rock, so no surface to slide on

  /// A convex corner is the only kind of place where a taut rope bends.
  [[nodiscard]] bool convex() const { return turn(before, a, b) > 0; }
};

/// Adds a ring's edges to a list in which their rock's began at `first`.
void appendRing(std::vector<Edge>& edges, size_t first, uint32_t rock, std::span<const Point> ring);

inline Box boundsOf(std::span<const Edge> edges) {
  Box bounds = kNoBox;
  for (const Edge& edge : edges) bounds = bounds.with(edge.a).with(edge.b);
  return bounds;
}

/// Rock as it was when last packed is in grids, which copies share. A rock that has changed since is hidden
/// there, and kept in a tree. A query visits at least what meets its shape, some of it twice, until the
/// visitor returns true. The packed come first, in a fixed order; the changed come in any order.
class EdgeIndex {
 public:
  enum class Of : uint8_t { Rock, Shells };

  /// The edges are in order of id.
  EdgeIndex(std::vector<Edge> edges, size_t rocks, Of kind = Of::Rock);

  /// No edges take the rock away. Until then, their number must stay the same.
  void set(uint32_t rock, std::span<const Edge> edges);
  /// Takes away the last rock, which was only just added, and frees its number.
  void retract();

  [[nodiscard]] size_t rocks() const { return std::max(packedRocks(), slots_.size()); }
  [[nodiscard]] size_t packedRocks() const { return packed_->starts.size() - 1; }
  [[nodiscard]] bool changed(uint32_t rock) const {
    return rock < slots_.size() && slots_[rock] != kUnchanged;
  }
  [[nodiscard]] bool hasChanged() const { return !runs_.empty(); }
  [[nodiscard]] std::span<const Edge> packedEdgesOf(uint32_t rock) const;
  [[nodiscard]] std::span<const Edge> edgesOf(uint32_t rock) const;
  [[nodiscard]] const Edge& corner(CornerId id) const { return edgesOf(rockOf(id))[vertexOf(id)]; }

  /// True only if no packed edge meets the box: a quick way to skip the other questions. It is not for
  /// shells.
  [[nodiscard]] bool packedOpen(Box box) const {
    const Grid& grid = packed_->edgeGrid;
    const Vec half{(int64_t{box.high.x} - box.low.x) >> 1, (int64_t{box.high.y} - box.low.y) >> 1};
    return std::max(half.x, half.y) < grid.clearance(shifted(box.low, half)) || packedMisses(box);
  }

  /// `area` is a Box, a Triangle or a Strip.
  template <class Area, class Visit>
  bool anyEdge(const Area& area, Visit visit) const {
    const Box box = boxRound(area);
    const auto near = [&](const Edge& edge) {
      return box.meets(boxOf(edge.a, edge.b)) && !hidden(edge) && visit(edge);
    };
    return packed_->edgeGrid.any(area, [&](uint32_t item) { return near(packed_->edges[item]); }) ||
           anyChanged(box, visit);
  }

  /// Only convex corners are visited.
  template <class Area, class Visit>
  bool anyCorner(const Area& area, Visit visit) const {
    const Box box = boxRound(area);
    const auto packed = [&](uint32_t item) {
      const Edge& edge = packed_->corners[item];
      return box.meets({edge.a, edge.a}) && !hidden(edge) && visit(edge);
    };
    return packed_->cornerGrid.any(area, packed) || anyChanged(box, [&](const Edge& edge) {
             return box.meets({edge.a, edge.a}) && edge.convex() && visit(edge);
           });
  }

  /// Visits each edge that a ray from `p` toward +x may cross, once.
  template <class Visit>
  bool anyOnRay(Point p, Visit visit) const {
    const auto packed = [&](uint32_t item) {
      return !hidden(packed_->edges[item]) && visit(packed_->edges[item]);
    };
    return packed_->edgeRows.any(Box{p, p}, packed) || anyChanged({p, {INT32_MAX - 1, p.y}}, visit);
  }

  template <class Visit>
  bool anyChanged(Box box, Visit visit) const {
    return tree_.any(box, [&](uint32_t run) {
      for (const Edge& edge : edgesIn(runs_[run])) {
        if (box.meets(boxOf(edge.a, edge.b)) && visit(edge)) return true;
      }
      return false;
    });
  }

 private:
  struct Packed {
    std::vector<Edge> edges;
    std::vector<Edge> corners;
    std::vector<uint32_t> starts;  // where each rock's edges begin, and then where they all end
    Grid edgeGrid;
    Grid edgeRows;
    Grid cornerGrid;
  };

  struct Changed {
    std::vector<Edge> edges;
    std::vector<uint32_t> runs;
  };

  /// A few edges in a row, which share a leaf of the tree.
  struct Run {
    uint32_t slot;
    uint32_t first;
  };

  static constexpr uint32_t kRunLength = 8;
  static constexpr uint32_t kUnchanged = UINT32_MAX;
  static constexpr uint32_t kRemoved = UINT32_MAX - 1;

  [[nodiscard]] bool hidden(const Edge& packed) const { return changed(rockOf(packed.id)); }

  [[nodiscard]] std::span<const Edge> edgesIn(Run run) const {
    const std::span<const Edge> rest = std::span(changed_[run.slot].edges).subspan(run.first);
    return rest.first(std::min<size_t>(rest.size(), kRunLength));
  }

  [[nodiscard]] bool packedMisses(Box box) const;
  uint32_t takeSlot(size_t edges);
  void freeSlot(uint32_t slot);

  std::shared_ptr<const Packed> packed_;
  std::vector<uint32_t> slots_;  // by rock: its place in changed_, or one of the two marks
  std::vector<Changed> changed_;
  std::vector<Run> runs_;
  BoxTree tree_;
  std::vector<uint32_t> freeSlots_;
  std::vector<uint32_t> freeRuns_;
};

}  // namespace clew::rope::detail
