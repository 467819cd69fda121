// Exact queries on the union of some polygons, answered locally without ever building that union.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grid.hpp"

namespace clew::rope::detail {

/// An edge from `a` to `b`, with rock on its left. `before` is the vertex that leads to `a`.
struct Edge {
  Point before;
  Point a;
  Point b;
  bool buried;  // known to lie within rock, so no surface to slide on
};

/// A convex vertex: the only kind of place where a taut rope bends.
struct Corner {
  Point at;
  Point before;
  Point after;
  uint32_t rock;
};

using CornerId = uint32_t;
inline constexpr CornerId kNoCorner = UINT32_MAX;

class Terrain {
 public:
  using Buried = bool (*)(size_t edge, size_t edgesInRing);

  /// Each ring is simple and anticlockwise, or empty.
  Terrain(std::vector<Polygon> rings, Buried buried);

  [[nodiscard]] std::span<const Polygon> rings() const { return rings_; }
  [[nodiscard]] const Corner& corner(CornerId id) const { return corners_[id]; }

  [[nodiscard]] bool inside(Point p) const;
  [[nodiscard]] bool onOutline(Point p) const;
  /// True only if no surface is near the box: a quick way to skip the other questions.
  [[nodiscard]] bool open(Box box) const { return edgeGrid_.empty(box); }

  // An edge at which the segment enters rock or a seam between rocks, or null. Here and in the next two
  // functions, `from` must not be inside rock.
  [[nodiscard]] const Edge* obstacle(Point from, Point to) const;
  [[nodiscard]] bool blocked(Point from, Point to) const { return obstacle(from, to) != nullptr; }
  /// See World::cast.
  [[nodiscard]] std::optional<Point> cast(Point from, Point to) const;

  // Whether the path a-v-b squeezes between rocks that meet at `v`. Here and in the next three functions, a-v
  // and v-b must each be clear of rock.
  [[nodiscard]] bool pinched(Point a, Point v, Point b) const;
  /// Whether the corner, which is at `v`, lies within the bend and so holds it.
  [[nodiscard]] bool holds(CornerId id, Point a, Point v, Point b) const;
  /// Whether any rock stops a-v-b from being pulled straight.
  [[nodiscard]] bool snags(Point a, Point v, Point b) const;
  /// Sets `chain` to the corners that a-v-b bends round once pulled tight, in order from `a`.
  void wrap(Point a, Point v, Point b, std::vector<CornerId>& chain) const;

  /// Visits at least the edges that meet the box, some twice, until the visitor returns true.
  template <class Visit>
  bool anyEdge(Box box, Visit visit) const {
    return edgeGrid_.any(box, [&](uint32_t id) { return visit(edges_[id]); });
  }

 private:
  template <class Visit>
  bool anyWedge(Point p, Visit visit) const;
  [[nodiscard]] int depthBeside(Point p) const;
  [[nodiscard]] bool seam(Point p, Vec way) const;
  [[nodiscard]] std::optional<Fraction> entry(const Edge& edge, Point from, Point to) const;
  [[nodiscard]] std::optional<Fraction> entryInLine(const Edge& edge, Point from, Point to) const;

  std::vector<Polygon> rings_;
  std::vector<Edge> edges_;
  std::vector<Corner> corners_;
  Grid edgeGrid_;
  Grid edgeRows_;
  Grid cornerGrid_;
};

}  // namespace clew::rope::detail
