#pragma once

#include "games/cycles/commands/players.hpp"

namespace clew::cycles {

/// Plays one round by the 2010 contest protocol, on standard input and output, until the input ends.
void playAsBot(Player& player);

}  // namespace clew::cycles
