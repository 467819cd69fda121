#pragma once

#include "games/dive/screen/world/biomes.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::dive {

/// A button of the chart: a glimpse of a place, with its name under it.
struct Card {
  std::string title;
  const Biome& biome;
  const char* treasure;
  /// What a screen reader says of it.
  std::string standing;
  std::function<void()> press;
  /// A card with a badge is the one to press next.
  std::string badge = {};
  /// A cave's place in its region, from 1. It also makes its glimpse unlike its neighbours'.
  size_t number = 0;
};

/// Returns the space that is left under the name.
ui::Rect drawCard(const ui::Frame& frame, ui::Rect rect, const Card& card);

}  // namespace clew::dive
