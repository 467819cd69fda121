#pragma once

#include "games/dive/play/progress.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::dive {

struct Chart {
  const Progress& progress;
  /// The site of the unfinished dive, if there is one.
  std::optional<Site> waiting;
  std::function<void(Site)> choose;
  std::function<void()> leave;
};

/// The page to choose a dive from.
void drawChart(const ui::Frame& frame, const Chart& chart);

}  // namespace clew::dive
