#pragma once

#include <cstdint>

namespace clew::core {

/// A position or a velocity, in whatever whole units its game states. y points down.
struct Fixed2 {
  int32_t x = 0;
  int32_t y = 0;

  friend bool operator==(Fixed2, Fixed2) = default;
  friend Fixed2 operator+(Fixed2 a, Fixed2 b) { return {a.x + b.x, a.y + b.y}; }
  friend Fixed2 operator-(Fixed2 a, Fixed2 b) { return {a.x - b.x, a.y - b.y}; }
};

/// 256ths of a turn, clockwise from +x.
using Angle = uint8_t;

/// The square root, rounded down.
int32_t squareRoot(int64_t value);

int64_t dot(Fixed2 a, Fixed2 b);
int32_t length(Fixed2 v);

/// v * numerator / denominator, rounded toward zero so that no direction is favoured.
Fixed2 scaled(Fixed2 v, int32_t numerator, int32_t denominator);

/// `v` at the given length. Zero stays zero.
Fixed2 resized(Fixed2 v, int32_t newLength);
/// `v`, shortened to `longest` if it is longer.
Fixed2 limited(Fixed2 v, int32_t longest);

Fixed2 polar(Angle angle, int32_t radius);

}  // namespace clew::core
