// Exact integer geometry. Products of two differences fit in 64 bits while coordinates stay under 2^30.
#pragma once

#include <clew/rope/basics.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace clew::rope::detail {

/// "Fine" lengths and positions count in this many parts of a unit.
inline constexpr int kFineBits = 8;
inline constexpr int64_t kFine = 1 << kFineBits;

struct Vec {
  int64_t x = 0;
  int64_t y = 0;
  friend bool operator==(Vec, Vec) = default;
};

inline Vec between(Point from, Point to) { return {int64_t{to.x} - from.x, int64_t{to.y} - from.y}; }
inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator*(Vec v, int64_t k) { return {v.x * k, v.y * k}; }
inline Vec operator/(Vec v, int64_t k) { return {v.x / k, v.y / k}; }
inline Vec leftOf(Vec v) { return {-v.y, v.x}; }
/// Divides by 2^bits, rounding to the nearest.
inline Vec over(Vec v, int bits) {
  const int64_t half = int64_t{1} << (bits - 1);
  return {(v.x + half) >> bits, (v.y + half) >> bits};
}
inline Point shifted(Point p, Vec v) {
  return {static_cast<int32_t>(p.x + v.x), static_cast<int32_t>(p.y + v.y)};
}

inline int sign(int64_t n) { return static_cast<int>(n > 0) - static_cast<int>(n < 0); }
inline int64_t dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline int64_t cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
/// Positive when `c` is left of the line from `a` to `b`. Left and anticlockwise take y as up.
inline int64_t cross(Point a, Point b, Point c) { return cross(between(a, b), between(a, c)); }
inline int turn(Point a, Point b, Point c) { return sign(cross(a, b, c)); }
inline bool sameWay(Vec a, Vec b) { return cross(a, b) == 0 && dot(a, b) > 0; }
inline int64_t squaredDistance(Point a, Point b) { return dot(between(a, b), between(a, b)); }
/// The larger of the two components' absolute values.
inline int64_t extent(Vec v) { return std::max(std::abs(v.x), std::abs(v.y)); }
/// Whether `p` lies on the segment, including its ends.
inline bool onSegment(Point p, Point a, Point b) {
  return cross(a, b, p) == 0 && dot(between(p, a), between(p, b)) <= 0;
}

/// Whether two segments have a point in common.
inline bool segmentsMeet(Point a, Point b, Point c, Point d) {
  if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return true;
  return onSegment(a, c, d) || onSegment(b, c, d) || onSegment(c, a, b) || onSegment(d, a, b);
}

/// An axis-aligned box that includes its edges.
struct Box {
  Point low;
  Point high;

  [[nodiscard]] Box with(Point p) const { return with(Box{p, p}); }
  [[nodiscard]] Box with(Box other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
  }
  [[nodiscard]] bool meets(Box other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
  /// It stops growing a little past the range of coordinates.
  [[nodiscard]] Box grown(int64_t by) const;
  /// False only if the segment misses the box.
  [[nodiscard]] bool nears(Point a, Point b) const {
    if (!meets(Box{a, a}.with(b))) return false;
    // These two corners are the furthest to either side of the segment's line.
    const bool rising = (b.x > a.x) == (b.y > a.y);
    return turn(a, b, {low.x, rising ? high.y : low.y}) * turn(a, b, {high.x, rising ? low.y : high.y}) <= 0;
  }
};

/// It meets no box that has a coordinate in range, and adds nothing to another.
inline constexpr Box kNoBox{{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
inline Box boxOf(Point a, Point b) { return Box{a, a}.with(b); }

/// Its corners may coincide, to make a segment or a point.
using Triangle = std::array<Point, 3>;

/// The directions swept anticlockwise from one to another, which must differ.
struct Wedge {
  Vec from;
  Vec to;

  [[nodiscard]] bool strictlyHolds(Vec way) const {
    const bool afterFrom = cross(from, way) > 0;
    const bool beforeTo = cross(way, to) > 0;
    return cross(from, to) > 0 ? afterFrom && beforeTo : afterFrom || beforeTo;
  }
  /// Includes `from` and excludes `to`, so that adjacent wedges neither overlap nor leave a gap.
  [[nodiscard]] bool holds(Vec way) const { return sameWay(from, way) || strictlyHolds(way); }
};

/// A part of a whole: 0 <= part <= whole, and whole > 0.
struct Fraction {
  int64_t part = 0;
  int64_t whole = 1;
};

/// n times the fraction, rounded toward zero, with no overflow on the way.
int64_t times(int64_t n, Fraction fraction);

inline Vec times(Vec v, Fraction fraction) { return {times(v.x, fraction), times(v.y, fraction)}; }

/// The square root, rounded down.
int64_t squareRoot(int64_t n);

/// The distance in fine units, rounded up.
int64_t fineDistance(Point a, Point b);
inline int64_t wholeUnits(int64_t fine) { return (fine + kFine - 1) / kFine; }

/// The lattice points (those with whole coordinates) round a place on a segment, nearest
/// first. They may repeat.
std::array<Point, 4> latticeAround(Point a, Point b, Fraction along);
inline Point nearestAlong(Point a, Point b, Fraction along) { return latticeAround(a, b, along)[0]; }

/// The way from one point to another, kUnit long, or zero if they are the same.
Vec direction(Point from, Point to);

/// How far along the segment its nearest point to `p` is. `a` and `b` must differ.
Fraction footOn(Point a, Point b, Point p);

inline bool inRange(Point p) { return extent(between({}, p)) <= kMaxCoordinate; }
/// The nearest point that is in range.
Point clamped(Vec v);
void requireInRange(Point p);
void requireBetween(const char* name, int64_t value, int64_t least, int64_t most);
std::string show(Point p);

}  // namespace clew::rope::detail
