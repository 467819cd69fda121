#include "games/dive/rules/contact.hpp"

#include <algorithm>

namespace clew::dive {
namespace {

/// The distance from a stretch's start to one of its taut points.
int32_t distanceTo(const rope::Rope& hose, size_t point) {
  const std::span<const rope::Point> taut = hose.taut();
  int32_t along = 0;
  for (size_t leg = 1; leg <= point; ++leg)
    along += core::length(toFixed(taut[leg]) - toFixed(taut[leg - 1]));
  return along;
}

std::optional<int32_t> touchOfStretch(const rope::Rope& hose, Fixed2 place, int32_t reach) {
  const std::span<const rope::Point> taut = hose.taut();
  for (size_t i = 1; i < taut.size(); ++i) {
    const Fixed2 from = toFixed(taut[i - 1]);
    const Fixed2 to = toFixed(taut[i]);
    if (place.y + reach < std::min(from.y, to.y) || place.y - reach > std::max(from.y, to.y)) continue;
    const Fixed2 nearest = nearestOn(from, to, place);
    if (!isWithin(nearest, place, reach)) continue;
    // The hose may lie on rock, and rounding may put the point just inside it.
    const Fixed2 beside = nearest + core::resized(place - nearest, centimetres(2));
    if (!hose.world().clear(toPoint(place), toPoint(beside))) continue;
    return distanceTo(hose, i - 1) + core::length(nearest - from);
  }
  return std::nullopt;
}

}  // namespace

std::optional<int32_t> touchOf(const State& state, Fixed2 place, int32_t reach) {
  int32_t before = 0;
  for (const Diver& diver : state.divers) {
    if (const std::optional<int32_t> along = touchOfStretch(diver.hose, place, reach)) return before + *along;
    before += static_cast<int32_t>(diver.hose.length());
  }
  return std::nullopt;
}

std::optional<int32_t> bendOn(const State& state, size_t rock) {
  int32_t before = 0;
  for (const Diver& diver : state.divers) {
    const std::vector<rope::Wrap> wraps = diver.hose.wraps();
    for (size_t i = 0; i < wraps.size(); ++i) {
      if (wraps[i].rock == rock) return before + distanceTo(diver.hose, i + 1);
    }
    before += static_cast<int32_t>(diver.hose.length());
  }
  return std::nullopt;
}

Fixed2 pointAlong(const State& state, int32_t distance) {
  const rope::Rope& first = state.lead().hose;
  if (state.divers.size() == 1 || distance <= first.length()) return toFixed(first.pointAt(distance));
  return toFixed(state.divers.back().hose.pointAt(distance - first.length()));
}

int32_t loopOf(const State& state, size_t rock) {
  int32_t whole = 0;
  int32_t most = 0;
  for (const Diver& diver : state.divers) {
    int32_t own = 0;
    for (const rope::Wrap& wrap : diver.hose.wraps()) own += wrap.rock == rock ? wrap.turn : 0;
    whole += own;
    // The stretch to a buddy who stayed behind goes back round the rock, and must not undo the loop.
    for (const int32_t corners : {own, whole}) most = std::abs(corners) > std::abs(most) ? corners : most;
  }
  return most;
}

Fixed2 pullOn(const State& state, size_t rock) {
  Fixed2 sum;
  for (const Diver& diver : state.divers) {
    for (const rope::Pull& pull : diver.hose.pulls()) {
      if (pull.rock == rock) sum = sum + toFixed(pull.force);
    }
  }
  return sum;
}

void clearRock(State& state, size_t rock) {
  for (Diver& diver : state.divers) {
    diver.hose.removeRock(rock);
    // Which way a diver slides off a point that it meets head on depends on the order of the walls, and
    // records were made with them packed.
    diver.hose.pack();
  }
}

}  // namespace clew::dive
