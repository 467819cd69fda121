#pragma once

#include <cstdlib>

#include "games/dive/caves/auto_diver.hpp"
#include "games/dive/screen/metres.hpp"

namespace clew::dive {

inline Fixed2 place(ui::Vec metres) { return toFixed(toPoint(metres)); }

/// From places in metres.
inline Route routeOf(const std::vector<ui::Vec>& places) {
  Route route;
  route.reserve(places.size());
  for (const ui::Vec at : places) route.push_back(place(at));
  return route;
}

/// How many cases a property gets: a few, or as many as CLEW_RUNS asks for.
inline uint64_t runsOr(uint64_t few) {
  const char* asked = std::getenv("CLEW_RUNS");
  return asked != nullptr ? std::stoull(asked) : few;
}

}  // namespace clew::dive
