#include <clew/rope/swing.hpp>

#include "geometry/geometry.hpp"

namespace clew::rope {

using namespace detail;

namespace {

static_assert(Swing::kParts == kFine);
/// Four million units a second, at which the square of a speed still fits.
constexpr int64_t kMostSpeed = int64_t{1} << 30;
/// Rounding keeps the end a little short of the limit. Within this many units, the rope is taut.
constexpr int64_t kTaut = 4;

Vec limited(Vec v, int64_t most) { return extent(v) > most ? times(v, {most, extent(v)}) : v; }
Vec fineOf(Point p) { return between({}, p) * kFine; }

/// The same direction at a new length, rounded toward zero.
Vec resized(Vec v, int64_t length) {
  v = limited(v, kMostSpeed);
  while (v != Vec{} && extent(v) < kMostSpeed / 2) v = v * 2;
  const int64_t size = squareRoot(dot(v, v)) + 1;
  return {sign(v.x) * times(length, {std::abs(v.x), size}), sign(v.y) * times(length, {std::abs(v.y), size})};
}

/// Takes away the part of a velocity that goes along `way`, if any does.
Vec stopped(Vec velocity, Vec way) {
  const Vec unit = resized(way, int64_t{1} << 24);
  const Vec rest = velocity - over(unit * std::max(dot(velocity, unit) >> 24, int64_t{0}), 24);
  return dot(rest, rest) < dot(velocity, velocity) ? rest : velocity;
}

bool taut(const Rope& rope) {
  return rope.options().limit != 0 && rope.options().limit - rope.length() <= kTaut;
}
Point pivotOf(const Rope& rope) { return rope.taut()[rope.taut().size() > 1 ? rope.taut().size() - 2 : 0]; }

/// The body's true place: where the limit's circle is nearest to where it wanted to go.
Vec onLimit(const Rope& rope, Vec wanted) {
  int64_t left = rope.options().limit * kFine;
  const std::span<const Point> path = rope.taut();
  for (size_t i = 1; i + 1 < path.size(); ++i) left -= fineDistance(path[i - 1], path[i]);
  const Vec spoke = wanted - fineOf(pivotOf(rope));
  const Vec held = resized(spoke, std::max(left, int64_t{0}));
  return extent(held) < extent(spoke) ? fineOf(pivotOf(rope)) + held : wanted;
}

}  // namespace

// Each step flies the exact parabola, and then lets the rope and rock stop it. The new speed is worked out
// from the height, and not from forces, so errors cannot build up into energy.
void Swing::step(Rope& rope) {
  requireBetween("stepsPerSecond", stepsPerSecond, 1, 1000);
  const Vec fall = limited(fineOf(gravity), kMostSpeed / 4 * stepsPerSecond);
  const Vec gain = fall / stepsPerSecond;
  const Vec from = fineOf(rope.end()) + limited(between({}, offset), kTaut * kFine);
  const bool wasTaut = taut(rope);
  Vec before = limited({speedX, speedY}, kMostSpeed / 2);
  if (wasTaut) before = stopped(before, from - fineOf(pivotOf(rope)));

  const Vec wanted = from + (before * 2 + gain) / (int64_t{2} * stepsPerSecond);
  const Point aim = clamped(over(wanted, kFineBits));
  const Point end = rope.slide(aim);
  Vec to = taut(rope) ? onLimit(rope, wanted) : wanted;
  const bool held = to != wanted;
  const bool knocked = extent(to - fineOf(end)) > (held ? kTaut * kFine : kFine);

  Vec after = before + gain;
  if (held) after = stopped(after, to - fineOf(pivotOf(rope)));
  if (knocked) {
    after = stopped(after, to - fineOf(end));
    to = fineOf(end);
  }
  const int64_t allowed =
      dot(before, before) + 2 * dot(fall, limited(to - from, kMostSpeed / stepsPerSecond));
  if (allowed < 0 && !knocked && extent(from - fineOf(end)) <= kTaut * kFine) {
    // It has come to the top of its swing within this step, and goes back the way that it came.
    to = from;
    after = Vec{} - before;
  } else if ((held && wasTaut && !knocked) || dot(after, after) > allowed) {
    after = resized(after, squareRoot(std::max(allowed, int64_t{0})));
  }
  speedX = after.x;
  speedY = after.y;
  offset = shifted({}, to - fineOf(end));
}

void Swing::climb(Rope& rope, int64_t distance) {
  const int64_t limit = rope.options().limit;
  if (limit == 0) throw Error("a rope with no limit cannot be climbed");
  const int64_t wanted =
      distance < 0 ? limit - std::max(distance, limit - INT64_MAX) : std::max(limit - distance, int64_t{1});
  if (rope.length() > wanted) rope.reel(rope.length() - wanted);
  rope.setLimit(std::max(wanted, rope.length()));
}

void Swing::push(Point change) {
  const Vec sum = limited(limited({speedX, speedY}, kMostSpeed) + fineOf(change), kMostSpeed / 2);
  speedX = sum.x;
  speedY = sum.y;
}

Point Swing::velocity() const { return shifted({}, over(limited({speedX, speedY}, kMostSpeed), kFineBits)); }

}  // namespace clew::rope
