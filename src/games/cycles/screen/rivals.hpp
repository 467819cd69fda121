#pragma once

#include "games/cycles/engine/levels.hpp"
#include "ui/screen.hpp"

namespace clew::cycles {

/// Who rides the red bike: a level's name, or "human". Each rival has its own slot.
extern const ui::Setting kRival;

std::string slotOf(std::string_view rival);
/// As the player reads it.
std::string levelName(Level level);

/// Whole matches against one level, played at full speed.
struct Statistics {
  int won = 0;
  int lost = 0;
  /// Matches at a lower speed rank apart.
  int wonSlowly = 0;
  int lostSlowly = 0;
};

Statistics statisticsOf(const ui::Saves& saves, Level level);

}  // namespace clew::cycles
