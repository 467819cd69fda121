#pragma once

#include "games/cycles/engine/levels.hpp"
#include "play/profile.hpp"

namespace clew::cycles {

/// Who rides the red bike: a level's name, or kHuman. Each rival has its own slot.
extern const core::Setting kRival;
/// How many ride in a new match: "2", "3" or "4".
extern const core::Setting kRiders;
/// Champion's strength, from 0 to kFullStrength, as the player's rival and in a match that is only watched.
extern const core::Setting kStrength;
extern const core::Setting kWatchedStrength;
extern const core::Setting kTerritory;

/// The levels as a setting's options, in the order of kLevels.
std::vector<core::Setting::Option> levelOptions();
/// It is marked for translation.
const char* labelOf(Level level);

/// Whole matches against one level.
struct Statistics {
  int won = 0;
  int lost = 0;
  /// These count the matches that rank apart.
  int wonEased = 0;
  int lostEased = 0;
};

/// Those of this many riders on this device, in the order of kLevels.
std::array<Statistics, kLevels.size()> countMatches(const play::History& history, size_t riders = 2);
/// Those that the player rode in a room.
Statistics countOnlineMatches(const play::History& history);

}  // namespace clew::cycles
