// What a World holds: its rocks' edges, and where each rock that has moved now stands.
#pragma once

#include <clew/rope/world.hpp>

#include <atomic>
#include <map>

#include "geometry/outline.hpp"
#include "geometry/rotation.hpp"
#include "terrain/terrain.hpp"

namespace clew::rope::detail {

/// Puts the point `anchor` of a shape at `at`, turned about it. Anchoring a turn at its pivot keeps the pivot
/// exactly still, however long the rock spins.
struct Placement {
  Point anchor;
  Point at;
  Angle angle = 0;
  friend bool operator==(Placement, Placement) = default;

  /// The same placement, to within rounding, told by another point of the shape.
  [[nodiscard]] Placement anchoredAt(Point point) const;
  /// The same, told by the point of the shape that lies at this place.
  [[nodiscard]] Placement pinnedAt(Point place) const;
};

/// A rock's shape before any move. Each placement is rounded from it afresh, so errors never add up.
struct Model {
  Model(Shape rings, uint32_t rock);

  /// How far its vertices are from a point, at most.
  [[nodiscard]] int64_t reach(Point from) const;
  /// Throws Error if the placement would be out of range, or could fold it.
  void requireFits(Placement placement, bool turning) const;
  void place(Placement placement, std::vector<Edge>& placed) const;

  Shape shape;
  std::vector<Edge> edges;
  Box bounds;
  bool turnable;
};

struct Body {
  std::shared_ptr<const Model> model;
  Placement placement;
};

Shape shapeOf(std::span<const Edge> edges);

class Rocks {
 public:
  explicit Rocks(const std::vector<Shape>& shapes);

  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(terrain_.rocks()); }
  /// Throws Error unless the index was given out, or in the second case unless its rock is still there.
  [[nodiscard]] uint32_t known(size_t rock) const;
  [[nodiscard]] uint32_t present(size_t rock) const;
  [[nodiscard]] std::span<const Polygon> outlines() const;

  /// Null for a polygon that the world was made from and that has never moved.
  [[nodiscard]] const Body* findBody(uint32_t rock) const;
  [[nodiscard]] Body bodyOf(uint32_t rock) const;
  /// The body that this would be if it were added next. Throws Error.
  [[nodiscard]] Body prepare(const Rock& rock) const;

  /// `edges` are those of the body, as placed.
  void put(uint32_t rock, const Body& body, std::span<const Edge> edges);
  /// Records a body for packed edges.
  void adopt(uint32_t rock, const Body& body) { bodies_.insert_or_assign(rock, body); }
  /// For trying out a move: it must be followed by put(), or by the edges that were there.
  void sketch(uint32_t rock, std::span<const Edge> edges) { terrain_.set(rock, edges); }
  void retract() { terrain_.retract(); }
  void remove(uint32_t rock);
  void pack();

 private:
  /// Made when first asked for, perhaps on two threads at once.
  struct Outlines {
    std::atomic<const std::vector<Polygon>*> list = nullptr;
    ~Outlines() { delete list.load(); }
  };

  void forgetOutlines();

  Terrain terrain_;
  std::map<uint32_t, Body> bodies_;
  std::shared_ptr<Outlines> outlines_ = std::make_shared<Outlines>();
};

}  // namespace clew::rope::detail
