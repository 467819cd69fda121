// A rope among static polygon rocks, which never enters rock and never snags.
//
// Coordinates are integers and every decision is exact, so the same calls give the same bits on every
// platform. A call that throws Error changes nothing. Separate ropes may run on separate threads.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace clew::rope {

namespace detail {
class Terrain;
}

/// No coordinate may be further from zero than this.
inline constexpr int32_t kMaxCoordinate = 1'000'000'000;
inline constexpr int32_t kMaxLink = 1 << 28;
inline constexpr int32_t kMaxRadius = 1 << 24;
/// The length of the vectors that stand for directions.
inline constexpr int32_t kUnit = 1 << 16;

struct Point {
  int32_t x = 0;
  int32_t y = 0;
  friend bool operator==(Point, Point) = default;
};

/// An outline of either winding, convex or not. A vertex may repeat the one before, or lie in line.
using Polygon = std::vector<Point>;

/// Thrown for input that is refused.
class Error : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
  Error(size_t polygon, const std::string& cause);

  /// The index of the polygon at fault, if one is.
  [[nodiscard]] std::optional<size_t> polygon() const { return polygon_; }
  /// what(), without the words that name the polygon.
  [[nodiscard]] const char* cause() const { return what() + causeStart_; }

 private:
  std::optional<size_t> polygon_;
  size_t causeStart_ = 0;
};

/// Rock: the union of some polygons. Its surface is free, but nothing passes between two rocks where they
/// touch, even at a single point. A world never changes, and its copies share their data.
class World {
 public:
  World();
  /// Refuses a polygon that is flat, crosses or touches itself, or is out of range.
  explicit World(std::vector<Polygon> polygons);

  /// Whether rock surrounds the point on all sides.
  [[nodiscard]] bool inside(Point point) const;
  /// Whether a rope could lie straight from `a` to `b`.
  [[nodiscard]] bool clear(Point a, Point b) const;
  /// The last free point before the first rock, in clear sight of `from`. It returns nothing if the way is
  /// clear, and `from` if that is inside rock.
  [[nodiscard]] std::optional<Point> cast(Point from, Point to) const;

  /// The polygons in the order given, tidied and wound one way. A removed one is empty.
  [[nodiscard]] std::span<const Polygon> rocks() const;
  /// A copy of this world without one rock. The others keep their indices.
  [[nodiscard]] World without(size_t rock) const;

 private:
  friend class Rope;
  std::shared_ptr<const detail::Terrain> terrain_;
};

struct Options {
  /// The usual distance between slack points: 1 to kMaxLink.
  int32_t link = 32;
  /// The radius of the disc at the rope's end: 0 to kMaxRadius. Rock may stop the disc early, by up to 2% of
  /// the radius (9% for a radius under 24) plus 2 units.
  int32_t radius = 0;
  /// The longest that the taut path may be, or 0 for no limit.
  int64_t limit = 0;
  /// How many calls of relax() take two thirds of the bow out of a loose rope: 8 to 65,536. A steady drift
  /// bows a long rope by about `settle` times the drift.
  int32_t settle = 512;
};

/// A corner that the taut path bends round.
struct Wrap {
  Point corner;
  size_t rock = 0;
  /// Going from base to end, +1 if the path turns from +x toward +y (clockwise when y is down), else -1.
  int turn = 0;
  friend bool operator==(const Wrap&, const Wrap&) = default;
};

/// A rope from a fixed base to a moving end. Copies are independent. A returned span is valid
/// until the next change.
class Rope {
 public:
  /// Starts with the end at the base, where its disc must be clear of rock.
  Rope(World world, Point base, Options options = {});
  Rope(const Rope& other);
  Rope(Rope&& other) noexcept;
  Rope& operator=(const Rope& other);
  Rope& operator=(Rope&& other) noexcept;
  ~Rope();

  /// Moves the end in a straight line. Refuses a move through rock or past the limit.
  void moveTo(Point to);
  /// Moves the end as far toward `wanted` as rock and the limit allow, sliding along both.
  /// Returns the new end. Refuses only a point out of range.
  Point slide(Point wanted);
  /// Winds the end home by `distance`, on the shortest way that its disc can take along the rope.
  /// Returns true once the end is at the base with no rope out.
  bool reel(int64_t distance);

  /// Moves the slack rope, and nothing else, by one step: it straightens, and is carried by `drift`
  /// (a current, weight or buoyancy, in units a step).
  void relax(Point drift = {});
  /// The same, with a drift that depends on the place.
  template <std::invocable<Point> Field>
  void relax(Field field) {
    relaxIn([](void* self, Point at) -> Point { return (*static_cast<Field*>(self))(at); }, &field);
  }

  /// Lays the slack rope on the taut path at once, as after many steps that were not relaxed.
  void straighten();

  /// Takes a rock out of this rope's world. The taut path lets go of it at once.
  void removeRock(size_t rock);
  /// Refuses a limit shorter than length(), except 0 for none.
  void setLimit(int64_t limit);

  [[nodiscard]] const World& world() const;
  [[nodiscard]] const Options& options() const;
  [[nodiscard]] Point base() const;
  [[nodiscard]] Point end() const;
  /// Where each straight piece of the last moveTo(), slide() or reel() ended. One call may round a corner.
  [[nodiscard]] std::span<const Point> track() const;

  /// The rope to draw, base first. Nothing but slackPointAt() depends on it.
  [[nodiscard]] std::span<const Point> slack() const;
  /// The shortest path that passes every rock as the end did, base first. One point if no rope is out.
  [[nodiscard]] std::span<const Point> taut() const;
  /// The length of the taut path, rounded up.
  [[nodiscard]] int64_t length() const;
  /// How far reel() has to carry the end, rounded up. Without a radius it equals length().
  [[nodiscard]] int64_t wayHome() const;
  /// The bends of the taut path, from the base.
  [[nodiscard]] std::vector<Wrap> wraps() const;

  /// Which way the taut rope pulls, kUnit long; zero if no rope is out.
  [[nodiscard]] Point pullAtBase() const;
  [[nodiscard]] Point pullAtEnd() const;
  /// The point at this distance from the base along the taut path or the slack rope, rounded,
  /// and clamped to the ends.
  [[nodiscard]] Point pointAt(int64_t distance) const;
  [[nodiscard]] Point slackPointAt(int64_t distance) const;

 private:
  void relaxIn(Point (*sample)(void*, Point), void* field);

  struct State;
  std::unique_ptr<State> state_;
};

/// Converts for a caller whose coordinates are floating point. Nothing else in the library
/// uses floating point.
class Scale {
 public:
  struct Position {
    double x = 0;
    double y = 0;
  };

  /// `units` is the number of rope units in one of the caller's. A step of the end should
  /// come to 100 units or more.
  explicit Scale(double units);

  /// These round to the nearest unit, and refuse what is out of range or not a number.
  [[nodiscard]] int32_t toUnits(double length) const;
  [[nodiscard]] Point toPoint(double x, double y) const { return {toUnits(x), toUnits(y)}; }

  [[nodiscard]] double fromUnits(int64_t length) const { return static_cast<double>(length) / units_; }
  [[nodiscard]] Position fromPoint(Point point) const { return {fromUnits(point.x), fromUnits(point.y)}; }

 private:
  double units_;
};

}  // namespace clew::rope
