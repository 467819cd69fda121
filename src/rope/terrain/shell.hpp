// Grows rock by a radius, so that a disc among rocks becomes a point among their shells.
#pragma once

#include <span>

#include "terrain/terrain.hpp"

namespace clew::rope::detail {

/// The convex polygon that stands for a disc, anticlockwise about the origin.
class Disc {
 public:
  explicit Disc(int32_t radius);

  [[nodiscard]] std::span<const Vec> vertices() const { return std::span(vertices_).first(count_); }
  /// No vertex is further than this from the centre.
  [[nodiscard]] int64_t reach() const { return reach_; }
  /// The vertex that is furthest to the right of `way`. Of two that tie, it is the later one going round.
  [[nodiscard]] size_t outermost(Vec way) const;
  /// Whether it overlaps the convex hull of some points, which are given from its centre. To touch is not
  /// to overlap.
  [[nodiscard]] bool overlaps(std::span<const Vec> hull) const;

 private:
  std::array<Vec, 16> vertices_;
  size_t count_ = 0;
  int64_t reach_;
};

/// A closed band round each rock, at least the disc's radius thick. It has one piece for each edge. Pieces
/// may overlap freely, so no union has to be computed. The band of a rock that has changed is made only when
/// the disc comes near it, since most moving rock never meets a disc.
class Shells {
 public:
  Shells(const Terrain& rock, int32_t radius);

  [[nodiscard]] const Disc& disc() const { return disc_; }
  [[nodiscard]] const Terrain& walls() const { return walls_; }

  /// Call this when a rock has changed.
  void forget(uint32_t rock) { walls_.set(rock, {}); }
  /// Makes walls() complete within the box.
  void cover(const Terrain& rock, Box box);

 private:
  Disc disc_;
  Terrain walls_;
  std::vector<Edge> band_;  // scratch space
};

}  // namespace clew::rope::detail
