#pragma once

#include "games/dive/caves/auto_diver.hpp"
#include "games/dive/screen/world/metres.hpp"

namespace clew::dive {

inline Fixed2 place(ui::Vec metres) { return toFixed(toPoint(metres)); }

/// From places in metres.
inline Route routeOf(const std::vector<ui::Vec>& places) {
  Route route;
  route.reserve(places.size());
  for (const ui::Vec at : places) route.push_back(place(at));
  return route;
}

inline Thing box(Kind kind, ui::Rect rect) {
  return {kind,
          {},
          {toPoint(rect.corner()), toPoint(ui::Vec{rect.right(), rect.y}),
           toPoint(ui::Vec{rect.right(), rect.bottom()}), toPoint(ui::Vec{rect.x, rect.bottom()})}};
}

/// A shell 20 m down, under a floor with a gap of this width, between two walls.
inline Cave shaftWith(float gap) {
  return {.hose = 40 * kMetre,
          .base = place({5, 1}),
          .things = {makeThing(Kind::Shell, place({5, 20})), box(Kind::Rock, {-1, -2, 1, 24}),
                     box(Kind::Rock, {12, -2, 1, 24}), box(Kind::Rock, {-1, 21, 14, 1}),
                     box(Kind::Rock, {0, 8, 8, 2}), box(Kind::Rock, {8 + gap, 8, 5, 2})}};
}

}  // namespace clew::dive
