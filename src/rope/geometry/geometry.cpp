#include "geometry/geometry.hpp"

#include <bit>

namespace clew::rope::detail {
namespace {

int bitsOf(uint64_t n) { return 64 - std::countl_zero(n); }

/// Newton's method, from a guess that is no less than the root.
uint64_t floorRoot(uint64_t n, uint64_t guess) {
  for (uint64_t next = (guess + n / guess) / 2; next < guess; next = (guess + n / guess) / 2) guess = next;
  return guess;
}

/// Long multiplication that divides as it goes, since standard C++ has no 128-bit integer.
uint64_t wideTimes(uint64_t n, uint64_t part, uint64_t whole) {
  uint64_t quotient = 0;
  uint64_t rest = 0;
  const auto add = [&](uint64_t amount) {
    rest += amount;
    if (rest >= whole) {
      rest -= whole;
      ++quotient;
    }
  };
  for (int bit = bitsOf(n) - 1; bit >= 0; --bit) {
    quotient *= 2;
    add(rest);
    if (((n >> bit) & 1U) != 0) add(part);
  }
  return quotient;
}

/// The whole numbers on either side of a fine one, with how far off each is; the nearer first.
struct Roundings {
  int64_t nearer;
  int64_t further;
  int64_t error;
};

Roundings roundings(int64_t fine) {
  const int64_t toZero = fine / kFine;
  const int64_t rest = std::abs(fine % kFine);
  if (rest == 0) return {toZero, toZero, 0};
  if (2 * rest <= kFine) return {toZero, toZero + sign(fine), rest};
  return {toZero + sign(fine), toZero, kFine - rest};
}

}  // namespace

Box Box::grown(int64_t by) const {
  constexpr int64_t kMost = kMaxCoordinate + int64_t{4} * kMaxRadius;
  const auto kept = [&](int64_t n) { return static_cast<int32_t>(std::clamp(n, -kMost, kMost)); };
  return {{kept(low.x - by), kept(low.y - by)}, {kept(high.x + by), kept(high.y + by)}};
}

int64_t squareRoot(int64_t n) {
  const auto square = static_cast<uint64_t>(n);
  return n == 0 ? 0 : static_cast<int64_t>(floorRoot(square, uint64_t{1} << ((bitsOf(square) + 1) / 2)));
}

int64_t times(int64_t n, Fraction fraction) {
  const auto size = static_cast<uint64_t>(std::abs(n));
  const auto part = static_cast<uint64_t>(fraction.part);
  const auto whole = static_cast<uint64_t>(fraction.whole);
  const bool fits = bitsOf(size) + bitsOf(part) <= 64;
  return sign(n) * static_cast<int64_t>(fits ? size * part / whole : wideTimes(size, part, whole));
}

int64_t fineDistance(Point a, Point b) {
  if (a == b) return 0;
  constexpr auto kParts = static_cast<uint64_t>(kFine);
  const Vec way = between(a, b);
  const auto square = static_cast<uint64_t>(dot(way, way));
  const auto guess = static_cast<uint64_t>(extent(way) + std::min(std::abs(way.x), std::abs(way.y)) / 2 + 1);
  if (bitsOf(square) <= 46) {
    const uint64_t fineSquare = square * kParts * kParts;
    const uint64_t root = floorRoot(fineSquare, guess * kParts);
    return static_cast<int64_t>(root * root == fineSquare ? root : root + 1);
  }
  // At this distance, one step along the square root's tangent overshoots by much less than a fine unit.
  const uint64_t root = floorRoot(square, guess);
  return static_cast<int64_t>(root * kParts + ((square - root * root) * kParts + 2 * root - 1) / (2 * root));
}

std::array<Point, 4> latticeAround(Point a, Point b, Fraction along) {
  const Vec way = between(a, b) * kFine;
  const Roundings x = roundings(times(way.x, along));
  const Roundings y = roundings(times(way.y, along));
  std::array points{shifted(a, {x.nearer, y.nearer}), shifted(a, {x.further, y.nearer}),
                    shifted(a, {x.nearer, y.further}), shifted(a, {x.further, y.further})};
  if (y.error > x.error) std::swap(points[1], points[2]);
  return points;
}

Vec direction(Point from, Point to) {
  return from == to ? Vec{} : between(from, to) * (kUnit * kFine) / fineDistance(from, to);
}

Fraction footOn(Point a, Point b, Point p) {
  const int64_t whole = squaredDistance(a, b);
  return {std::clamp(dot(between(a, b), between(a, p)), int64_t{0}, whole), whole};
}

Point clamped(Vec v) {
  constexpr int64_t kMost = kMaxCoordinate;
  return shifted({}, {std::clamp(v.x, -kMost, kMost), std::clamp(v.y, -kMost, kMost)});
}

void requireBetween(const char* name, int64_t value, int64_t least, int64_t most) {
  if (value >= least && value <= most) return;
  const std::string range = most == INT64_MAX ? " or more" : " to " + std::to_string(most);
  throw Error(std::string(name) + " is " + std::to_string(value) + ", and must be " + std::to_string(least) +
              range);
}

void requireInRange(Point p) {
  if (!inRange(p))
    throw Error(show(p) + " is past the coordinate limit of " + std::to_string(kMaxCoordinate));
}

std::string show(Point p) {
  return std::string("(") + std::to_string(p.x) + ", " + std::to_string(p.y) + ")";
}

}  // namespace clew::rope::detail
