#pragma once

#include "games/common/host.hpp"

namespace clew::cycles {

// The page fetches these later than the game, so they must stay functions of their own.

/// The matches won and lost against each level, and the accuracy of reviewed games.
[[gnu::noinline]] void showStatistics(games::GameHost& host, size_t riders);
/// Lists the filling drills up to the one after the furthest that was ridden.
[[gnu::noinline]] void showDrills(games::GameHost& host, int current, std::function<void(int)> begin);

}  // namespace clew::cycles
