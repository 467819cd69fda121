// What the rope's tests share.
#pragma once

#include <clew/rope.hpp>
#include <gmock/gmock.h>

#include <cmath>
#include <ostream>

#include "core/random.hpp"
#include "support/runs.hpp"

namespace clew::rope {

using Line = std::vector<Point>;

inline void PrintTo(Point p, std::ostream* out) { *out << "(" << p.x << ", " << p.y << ")"; }

inline Line copyOf(std::span<const Point> line) { return {line.begin(), line.end()}; }
inline double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }
inline auto refused(const char* words) { return testing::ThrowsMessage<Error>(testing::HasSubstr(words)); }

/// Tries a property on one seed after another, until it fails.
template <class Property>
void forEachSeed(Property property) {
  for (uint64_t seed = 0; seed < test::runsOr(100) && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    core::Random random(seed);
    property(random);
  }
}

inline void lead(Rope& rope, const Line& path) {
  for (const Point p : path) rope.moveTo(p);
}

inline void settle(Rope& rope, Point drift = {}, int steps = 4000) {
  for (int i = 0; i < steps; ++i) rope.relax(drift);
}

inline double slackLength(const Rope& rope) {
  double sum = 0;
  for (size_t i = 1; i < rope.slack().size(); ++i) sum += distance(rope.slack()[i - 1], rope.slack()[i]);
  return sum;
}

inline Rope roundAPillar(Options options = {}) {
  Rope rope(World({box({900, 900}, {950, 950}), box({300, -1000}, {700, 400})}), {0, 0}, options);
  lead(rope, {{0, 600}, {1000, 600}, {1000, 0}});
  return rope;
}

}  // namespace clew::rope
