#pragma once

#include "games/dive/caves/auto_diver.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/screen/world/metres.hpp"

namespace clew::dive {

constexpr int kSecond = kTicksPerSecond;

inline Site siteOf(std::string_view dive) {
  return Site::campaign(static_cast<size_t>(std::find(kDives.begin(), kDives.end(), dive) - kDives.begin()));
}

inline State startOf(std::string_view dive) { return start(campaignDive(siteOf(dive).chapter)); }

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

/// Open water, with a shell far off and these things.
inline Swimmer diverAmong(std::vector<Thing> things, int32_t buddy = 0) {
  things.push_back(makeThing(Kind::Shell, place({-90, 5})));
  State state =
      start(Cave{.hose = 900 * kMetre, .buddy = buddy, .base = place({0, 1}), .things = std::move(things)});
  state.watched = false;
  return Swimmer(std::move(state));
}

inline void hold(Swimmer& diver, const Command& command, int ticks) {
  while (ticks-- > 0) diver.step(command);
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
