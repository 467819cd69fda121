#pragma once

#include "games/dive/rules/state.hpp"
#include "ui/draw/geometry.hpp"

namespace clew::dive {

// The dive is drawn in metres.

inline float metres(int64_t units) { return ui::real(units) / kMetre; }

inline ui::Vec metres(Fixed2 v) { return {metres(v.x), metres(v.y)}; }

inline ui::Vec metres(rope::Point p) { return metres(toFixed(p)); }

template <class Points>
std::vector<ui::Vec> pathInMetres(const Points& points) {
  std::vector<ui::Vec> path;
  path.reserve(points.size());
  for (const auto& point : points) path.push_back(metres(point));
  return path;
}

inline rope::Point toPoint(ui::Vec at) {
  return {static_cast<int32_t>(at.x * kMetre), static_cast<int32_t>(at.y * kMetre)};
}

/// Which way the open water lies from something that sits on rock. Up, if there is no rock near.
inline ui::Vec outwardAt(const State& state, Fixed2 place) {
  ui::Vec sum{0, -0.01F};
  for (int angle = 0; angle < 256; angle += 8) {
    const Fixed2 spoke = core::polar(static_cast<core::Angle>(angle), kMetre);
    if (state.world().clear(toPoint(place), toPoint(place + spoke))) sum += metres(spoke);
  }
  return unit(sum);
}

inline float radians(core::Angle angle) { return ui::real(angle) * ui::kPi / 128; }

/// Rounds a direction to one of `steps` in a turn, which divides 256.
inline core::Angle toAngle(ui::Vec way, int steps = 256) {
  return static_cast<core::Angle>(std::lround(angleOf(way) / (2 * ui::kPi) * ui::real(steps)) *
                                  (256 / steps));
}

}  // namespace clew::dive
