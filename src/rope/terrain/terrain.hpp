// Exact queries on the union of some polygons, answered locally without ever building that union.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "terrain/edge_index.hpp"

namespace clew::rope::detail {

/// A point of a path, with the corner that it bends round, if it is known to.
struct Bend {
  Point at;
  CornerId corner = kNoCorner;
};

class Terrain : public EdgeIndex {
 public:
  using EdgeIndex::EdgeIndex;

  [[nodiscard]] bool inside(Point p) const;
  [[nodiscard]] bool onOutline(Point p) const;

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
  void wrap(Point a, Point v, Point b, std::vector<Bend>& chain) const;

  /// Whether a rope can lie along the line, which starts outside rock. Its points may repeat.
  template <class Line>
  [[nodiscard]] bool allows(const Line& line) const {
    Point before = line.front().at;
    Point here = before;
    for (const auto& next : line) {
      if (next.at == here) continue;
      if (blocked(here, next.at) || pinched(before, here, next.at)) return false;
      before = std::exchange(here, next.at);
    }
    return true;
  }

 private:
  template <class Visit>
  bool anyWedge(Point p, Visit visit) const;
  [[nodiscard]] int depthBeside(Point p) const;
  [[nodiscard]] bool seam(Point p, Vec way) const;
  [[nodiscard]] std::optional<Fraction> entry(const Edge& edge, Point from, Point to) const;
  [[nodiscard]] std::optional<Fraction> entryInLine(const Edge& edge, Point from, Point to) const;
};

}  // namespace clew::rope::detail
