#pragma once

#include "games/dive/screen/scenery.hpp"
#include "ui/screen.hpp"

namespace clew::dive {

/// A finished dive. More pearls rank first, and then less time.
struct Result {
  int64_t pearls = 0;
  int64_t ticks = 0;

  friend bool operator==(Result, Result) = default;
  std::string words() const;
};

/// Among the dives made without help.
std::optional<Result> bestResult(const ui::Saves& saves);

struct Summary {
  const State& state;
  const Scenery& scenery;
  /// Where the diver went, in metres.
  const std::vector<ui::Vec>& route;
  bool isBest = false;
};

/// The panel that ends a dive: its map, its figures, and what to do next.
void drawSummary(const ui::Frame& frame, const Summary& summary, const std::vector<ui::Button>& buttons);

}  // namespace clew::dive
