// The one kind of move that rock makes. Every other is a few of these in a row.
#pragma once

#include <optional>

#include "terrain/edge_index.hpp"

namespace clew::rope::detail {

/// Every vertex of one rock moves parallel to `way`: all by the same amount, or else along an axis, each by
/// its own. So whatever lies across that direction keeps its order, and no vertex can go round another.
class Shift {
 public:
  /// The two lists are the rock's edges before and after. Neither may fold.
  /// `index` has the rock as one or the other, whenever the shift is asked anything.
  Shift(const EdgeIndex& index, std::span<const Edge> from, std::span<const Edge> to);

  [[nodiscard]] std::span<const Edge> from() const { return from_; }
  [[nodiscard]] std::span<const Edge> to() const { return to_; }
  [[nodiscard]] uint32_t rock() const { return rockOf(from_.front().id); }
  /// The longest move of any vertex.
  [[nodiscard]] Vec way() const { return way_; }
  [[nodiscard]] Box swept() const { return swept_; }
  /// How far across the way a point is. No vertex changes it.
  [[nodiscard]] int64_t across(Point p) const { return cross(way_, between({}, p)); }

  /// False only if no edge touches the segment on its way.
  [[nodiscard]] bool nears(Point a, Point b) const;
  /// Whether an edge touches the segment afterwards.
  [[nodiscard]] bool touches(Point a, Point b) const;
  /// Where a point that the rock runs into is carried to. To graze it is not to run into it.
  [[nodiscard]] std::optional<Point> pushed(Point p) const;
  /// Where the corner is afterwards, if it is this rock's.
  [[nodiscard]] std::optional<Point> moved(CornerId corner) const;

  /// Visits the number of at least every edge that comes within twice the way of the box, until the visitor
  /// returns true.
  template <class Visit>
  bool anyEdge(Box box, Visit visit) const {
    if (from_.size() > kFewEdges) {
      return index_.anyChanged(box.grown(3 * extent(way_)), [&](const Edge& edge) {
        return rockOf(edge.id) == rock() && visit(vertexOf(edge.id));
      });
    }
    for (size_t i = 0; i < from_.size(); ++i) {
      if (visit(i)) return true;
    }
    return false;
  }

 private:
  static constexpr size_t kFewEdges = 32;

  [[nodiscard]] Vec carriedBy(size_t edge, Point p) const;

  const EdgeIndex& index_;
  std::span<const Edge> from_;
  std::span<const Edge> to_;
  Vec way_;
  Box swept_ = kNoBox;
};

}  // namespace clew::rope::detail
