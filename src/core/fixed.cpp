#include "core/fixed.hpp"

#include <array>
#include <bit>
#include <cstddef>

namespace clew::core {
namespace {

constexpr int64_t kOne = int64_t{1} << 28;
constexpr int64_t kHalfPi = 421657428;  // in units of kOne
constexpr size_t kQuarter = 64;

/// The sines of a quarter turn, from Taylor's series in integers.
constexpr auto kSines = [] {
  std::array<int32_t, kQuarter + 1> sines{};
  for (size_t i = 0; i < kQuarter; ++i) {
    const int64_t x = kHalfPi * static_cast<int64_t>(i) / int64_t{kQuarter};
    int64_t sum = 0;
    for (int64_t n = 1, term = x; term != 0; n += 2) {
      sum += term;
      term = -term * x / kOne * x / kOne / ((n + 1) * (n + 2));
    }
    sines[i] = static_cast<int32_t>(sum);
  }
  sines[kQuarter] = kOne;
  return sines;
}();

int32_t sine(Angle angle) {
  const size_t inHalf = angle % (2 * kQuarter);
  const int32_t size = kSines[inHalf <= kQuarter ? inHalf : 2 * kQuarter - inHalf];
  return angle < 2 * kQuarter ? size : -size;
}

}  // namespace

int32_t squareRoot(int64_t value) {
  if (value <= 0) return 0;
  // Newton's method decreases steadily toward the root from any guess that is too large.
  int64_t root = int64_t{1} << ((std::bit_width(static_cast<uint64_t>(value)) + 1) / 2);
  for (int64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2) root = next;
  return static_cast<int32_t>(root);
}

int64_t dot(Fixed2 a, Fixed2 b) { return int64_t{a.x} * b.x + int64_t{a.y} * b.y; }

int32_t length(Fixed2 v) { return squareRoot(dot(v, v)); }

Fixed2 scaled(Fixed2 v, int32_t numerator, int32_t denominator) {
  return {static_cast<int32_t>(int64_t{v.x} * numerator / denominator),
          static_cast<int32_t>(int64_t{v.y} * numerator / denominator)};
}

Fixed2 resized(Fixed2 v, int32_t newLength) {
  const int32_t size = length(v);
  return size == 0 ? v : scaled(v, newLength, size);
}

Fixed2 limited(Fixed2 v, int32_t longest) {
  return dot(v, v) > int64_t{longest} * longest ? resized(v, longest) : v;
}

Fixed2 polar(Angle angle, int32_t radius) {
  return scaled({sine(static_cast<Angle>(angle + kQuarter)), sine(angle)}, radius, kOne);
}

}  // namespace clew::core
