// What every game's screen says of a daily game, a retry or a challenge.
#pragma once

#include "games/common/host.hpp"

namespace clew::games {

/// Such as "Retry". A daily game of another day than today has its date. It is empty for the player's own
/// game.
std::string originLabel(const record::Marks& marks, int64_t now);

/// Leads from the end of a daily game to the day's results.
ui::Button dailyButton(GameHost& host);

}  // namespace clew::games
