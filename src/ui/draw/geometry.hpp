#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "core/direction.hpp"

namespace clew::ui {

constexpr float kPi = std::numbers::pi_v<float>;

/// A short cast to float, since screens mix counts and coordinates all the time.
template <class Number>
constexpr float real(Number value) {
  return static_cast<float>(value);
}

struct Vec {
  float x = 0;
  float y = 0;

  friend bool operator==(Vec, Vec) = default;
  friend Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec operator*(Vec v, float factor) { return {v.x * factor, v.y * factor}; }
  Vec& operator+=(Vec other) { return *this = *this + other; }
};

inline float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }

inline float cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }

inline float length(Vec v) { return std::sqrt(dot(v, v)); }

/// Normalises a vector. One whose length is nearly zero gives zero.
inline Vec unit(Vec v) {
  const float size = length(v);
  return size < 1e-9F ? Vec{} : v * (1 / size);
}

/// A quarter turn clockwise on the screen.
inline Vec normal(Vec v) { return {-v.y, v.x}; }

inline Vec polar(float radians, float radius = 1) {
  return {std::cos(radians) * radius, std::sin(radians) * radius};
}

inline float angleOf(Vec v) { return std::atan2(v.y, v.x); }

template <class T>
T mix(T from, T to, float share) {
  return from + (to - from) * share;
}

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(Vec centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  friend bool operator==(Rect, Rect) = default;

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Vec corner() const { return {x, y}; }
  Vec centre() const { return {x + w / 2, y + h / 2}; }
  bool contains(Vec p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  bool overlaps(Rect r) const { return x < r.right() && r.x < right() && y < r.bottom() && r.y < bottom(); }

  Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - 2 * dx, h - 2 * dy}; }
  Rect inset(float margin) const { return inset(margin, margin); }
  Rect moved(Vec by) const { return {x + by.x, y + by.y, w, h}; }
  Rect intersection(Rect r) const {
    const Vec from{std::max(x, r.x), std::max(y, r.y)};
    return {from.x, from.y, std::max(0.F, std::min(right(), r.right()) - from.x),
            std::max(0.F, std::min(bottom(), r.bottom()) - from.y)};
  }

  /// One of `count` equal columns or rows, with gaps between them.
  Rect column(size_t index, size_t count, float gap = 0) const {
    const float pitch = (w + gap) / real(count);
    return {x + pitch * real(index), y, pitch - gap, h};
  }
  Rect row(size_t index, size_t count, float gap = 0) const {
    const float pitch = (h + gap) / real(count);
    return {x, y + pitch * real(index), w, pitch - gap};
  }

  // Each cut returns a strip from one side, and leaves the rest, less the gap, in this rectangle.
  Rect cutTop(float size, float gap = 0) {
    y += size + gap;
    h -= size + gap;
    return {x, y - size - gap, w, size};
  }
  Rect cutBottom(float size, float gap = 0) {
    h -= size + gap;
    return {x, bottom() + gap, w, size};
  }
  Rect cutLeft(float size, float gap = 0) {
    x += size + gap;
    w -= size + gap;
    return {x - size - gap, y, size, h};
  }
  Rect cutRight(float size, float gap = 0) {
    w -= size + gap;
    return {right() + gap, y, size, h};
  }
};

/// An affine transform: where the two axes and the origin go.
struct Matrix {
  Vec xAxis{1, 0};
  Vec yAxis{0, 1};
  Vec origin{};

  static Matrix move(Vec by) { return {{1, 0}, {0, 1}, by}; }
  static Matrix scale(float x, float y) { return {{x, 0}, {0, y}, {}}; }
  static Matrix scale(float factor) { return scale(factor, factor); }
  static Matrix rotate(float radians) { return {polar(radians), normal(polar(radians)), {}}; }
  static Matrix zoom(Vec centre, float factor) { return move(centre * (1 - factor)) * scale(factor); }

  Vec operator()(Vec p) const { return xAxis * p.x + yAxis * p.y + origin; }
  /// The axis-aligned box round two opposite corners, once transformed. It is exact for quarter turns.
  Rect operator()(Rect r) const {
    const Vec a = (*this)(r.corner());
    const Vec b = (*this)(Vec{r.right(), r.bottom()});
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(b.x - a.x), std::abs(b.y - a.y)};
  }
  /// `inner` first, then this.
  Matrix operator*(const Matrix& inner) const {
    return {xAxis * inner.xAxis.x + yAxis * inner.xAxis.y, xAxis * inner.yAxis.x + yAxis * inner.yAxis.y,
            (*this)(inner.origin)};
  }
};

/// The unit vector for a direction on the screen.
inline Vec toVec(core::Direction direction) {
  return {real(core::stepX(direction)), real(core::stepY(direction))};
}

}  // namespace clew::ui
