#pragma once

#include "games/dive/screen/pages/cave_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::dive {

struct DiveSummary {
  CaveMap map;
  std::string title;
  std::string verdict;
  /// The time that earns a medal, where one does, and whether this dive has earned it.
  std::optional<int32_t> medalTicks;
  bool inTime = false;
};

/// The panel that ends a dive: its map, its figures, and what to do next. The first button has a row to
/// itself.
[[gnu::noinline]] void drawSummary(const ui::Frame& frame, const DiveSummary& summary,
                                   const std::vector<ui::Button>& buttons);

}  // namespace clew::dive
