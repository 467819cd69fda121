#pragma once

#include "app/host.hpp"

namespace clew::app {

/// Lists today's games, with the player's results and streak.
void showDailyDialog(AppHost& host);

}  // namespace clew::app
