#pragma once

#include "games/2048/rules/board.hpp"
#include "games/common/host.hpp"

namespace clew::twenty48 {

constexpr const char* kTrainerRoute = "/trainer";

/// Shows the snake trainer, in which the tail of a long snake is played beside its exact chances. It affects
/// no game, but the player may copy the board that is in play.
void showTrainer(games::GameHost& host, const Board& inPlay);

}  // namespace clew::twenty48
