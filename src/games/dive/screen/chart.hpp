#pragma once

#include "games/dive/screen/progress.hpp"

namespace clew::dive {

struct Chart {
  const Progress& progress;
  /// The "dive" option of the one that waits to be continued.
  std::optional<std::string_view> waiting;
  /// With a name of kDives, with kAbyss, or with "" for a player's own cave.
  std::function<void(std::string_view)> choose;
  std::function<void()> leave;
};

/// The page to choose a dive from.
void drawChart(const ui::Frame& frame, const Chart& chart);

}  // namespace clew::dive
