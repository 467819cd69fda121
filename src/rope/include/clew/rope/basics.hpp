// The values that every call takes: points, angles, outlines and errors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace clew::rope {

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

/// A turn from +x toward +y, in which a full circle is 2^32. So it runs half a circle either way.
using Angle = int32_t;

constexpr Angle degrees(int32_t count) { return static_cast<Angle>(count * (int64_t{1} << 31) / 180); }

/// Where a rock is: its outline is turned about the origin by `angle`, and then moved by `at`.
struct Pose {
  Point at = {};
  Angle angle = 0;
  friend bool operator==(Pose, Pose) = default;
};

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

/// Converts for a caller whose coordinates are floating point. The rope itself uses none.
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
  /// Any number of whole circles is dropped.
  [[nodiscard]] static Angle toAngle(double radians);

  [[nodiscard]] double fromUnits(int64_t length) const { return static_cast<double>(length) / units_; }
  [[nodiscard]] Position fromPoint(Point point) const { return {fromUnits(point.x), fromUnits(point.y)}; }
  [[nodiscard]] static double fromAngle(Angle angle);

 private:
  double units_;
};

}  // namespace clew::rope
