#pragma once

#include "games/dive/screen/scenery.hpp"
#include "games/dive/screen/stories.hpp"
#include "ui/widgets.hpp"

namespace clew::dive {

struct Summary {
  const State& state;
  const Story& story;
  const Scenery& scenery;
  /// Where the diver went, in metres.
  const std::vector<ui::Vec>& route;
  std::string title;
  std::string verdict;
};

/// The panel that ends a dive: its map, its figures, and what to do next. The first button has a row to
/// itself.
void drawSummary(const ui::Frame& frame, const Summary& summary, const std::vector<ui::Button>& buttons);

}  // namespace clew::dive
