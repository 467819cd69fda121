#pragma once

#include "games/dive/play/progress.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::dive {

struct Chart {
  const Progress& progress;
  /// The site of the unfinished dive, if there is one.
  std::optional<Site> waiting;
  /// The region whose caves are shown. With none, the regions are.
  std::optional<size_t> region;
  std::function<void(std::optional<size_t>)> showRegion;
  std::function<void(Site)> choose;
  std::function<void()> showDaily;
  std::function<void()> leave;
};

/// The pages to choose a dive from.
void drawChart(const ui::Frame& frame, const Chart& chart);

}  // namespace clew::dive
