// Rock, and helpers that make the usual shapes of it.
#pragma once

#include <clew/rope/basics.hpp>

#include <functional>
#include <memory>
#include <span>

namespace clew::rope {

namespace detail {
class Rocks;
class Tether;
}  // namespace detail

/// A rock to add. Only the outline is needed.
struct Rock {
  Polygon outline = {};
  /// Each lies within the outline, and touches neither it nor another hole.
  std::vector<Polygon> holes = {};
  Pose pose = {};
};

/// Rock: the union of some polygons. Its surface is free, but nothing passes between two rocks where they
/// touch, even at a single point. A rock's index is its handle: it lasts, and is never given to another.
/// Copies are independent, and share whatever has not changed.
class World {
 public:
  World();
  /// Refuses a polygon that is flat, crosses or touches itself, or is out of range.
  explicit World(std::vector<Polygon> polygons);
  World(const World& other);
  World(World&& other) noexcept;
  World& operator=(const World& other);
  World& operator=(World&& other) noexcept;
  ~World();

  /// Returns the new rock's index. Once a rope has been made, use Rope::addRock.
  size_t add(const Rock& rock);

  /// Whether rock surrounds the point on all sides.
  [[nodiscard]] bool inside(Point point) const;
  /// Whether a rope could lie straight from `a` to `b`.
  [[nodiscard]] bool clear(Point a, Point b) const;
  /// The last free point before the first rock, in clear sight of `from`. It returns nothing if the way is
  /// clear, and `from` if that is inside rock.
  [[nodiscard]] std::optional<Point> cast(Point from, Point to) const;

  /// Every rock's outline as it lies now, by index, tidied and wound one way. A removed one is empty.
  /// The first call after a change takes time in proportion to the whole world.
  [[nodiscard]] std::span<const Polygon> rocks() const;
  /// How many indices have been given out.
  [[nodiscard]] size_t size() const;
  /// One rock as it lies now: its outline, and then its holes. A removed one has neither.
  [[nodiscard]] std::vector<Polygon> rings(size_t rock) const;
  /// The polygons that a world is made from start with their pose at the origin.
  [[nodiscard]] Pose pose(size_t rock) const;
  /// A copy of this world without one rock. The others keep their indices.
  [[nodiscard]] World without(size_t rock) const;

 private:
  friend class detail::Tether;
  std::unique_ptr<detail::Rocks> rocks_;
};

/// The rectangle with these opposite corners.
Polygon box(Point corner, Point opposite);

/// A regular polygon with its vertices on the circle. With 32 sides it is within 0.5% of the radius.
Polygon circle(Point centre, int32_t radius, int sides = 32);

/// Solid rock all round a space, at least `thickness` deep.
Rock room(Polygon inside, int32_t thickness);

struct TileGrid {
  int columns = 0;
  int rows = 0;
  /// The width and height of a tile.
  int32_t size = 0;
  /// The corner of tile (0, 0) with the least x and y.
  Point origin = {};
};

/// The solid tiles of a grid of up to 2^24, merged into rectangles.
std::vector<Polygon> tiles(const TileGrid& grid, const std::function<bool(int column, int row)>& solid);

}  // namespace clew::rope
