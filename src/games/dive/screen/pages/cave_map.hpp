#pragma once

#include "games/dive/screen/story/stories.hpp"
#include "games/dive/screen/world/seabed.hpp"
#include "record/playthrough.hpp"

namespace clew::dive {

/// A small map of a whole cave, with the diver's route.
struct CaveMap {
  const State& state;
  const Story& story;
  const Seabed& seabed;
  /// In metres.
  const std::vector<ui::Vec>& route;

  /// Returns a painter in metres, for more marks.
  ui::Painter draw(const ui::Painter& paint, ui::Rect rect) const;
};

/// From the base through a record's samples to where the diver is.
std::vector<ui::Vec> routeOf(const record::Playthrough& dive);

}  // namespace clew::dive
