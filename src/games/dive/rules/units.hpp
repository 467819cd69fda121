#pragma once

#include <clew/rope.hpp>

#include "core/fixed.hpp"

namespace clew::dive {

using core::Fixed2;

/// The units in a metre. Every length in the dive is a whole number of units, and every time is in ticks.
constexpr int32_t kMetre = 4096;
constexpr int kTicksPerSecond = 60;
constexpr int64_t inMilliseconds(int64_t ticks) { return ticks * 1000 / kTicksPerSecond; }

constexpr int32_t centimetres(int32_t count) { return static_cast<int32_t>(int64_t{count} * kMetre / 100); }

constexpr int64_t inCentimetres(int64_t units) { return units * 100 / kMetre; }

/// These two round up, as every length of hose that is shown does.
constexpr int64_t metresUp(int32_t units) { return (inCentimetres(units) + 99) / 100; }

constexpr int64_t tenthsUp(int32_t units) { return (int64_t{units} * 10 + kMetre - 1) / kMetre; }

constexpr int32_t milliseconds(int32_t count) { return count * kTicksPerSecond / 1000; }

/// Speeds are in units per tick.
constexpr int32_t centimetresPerSecond(int32_t count) { return centimetres(count) / kTicksPerSecond; }

inline rope::Point toPoint(Fixed2 v) { return {v.x, v.y}; }

inline Fixed2 toFixed(rope::Point p) { return {p.x, p.y}; }

inline bool isWithin(Fixed2 a, Fixed2 b, int32_t distance) {
  return core::dot(a - b, a - b) < int64_t{distance} * distance;
}

/// The point nearest to `point` on the way from `a` to `b`.
inline Fixed2 nearestOn(Fixed2 a, Fixed2 b, Fixed2 point) {
  const int64_t reach = core::dot(point - a, b - a);
  if (reach <= 0) return a;
  if (reach >= core::dot(b - a, b - a)) return b;
  const int32_t whole = core::length(b - a);
  return a + core::scaled(b - a, static_cast<int32_t>(reach / whole), whole);
}

}  // namespace clew::dive
