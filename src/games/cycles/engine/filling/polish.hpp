#pragma once

#include "core/random.hpp"
#include "games/cycles/engine/bitboards/board.hpp"

namespace clew::cycles {

/// Lengthens a path through the board's free cells by small random changes, none of which shortens it.
/// The path starts with the bike's own cell, which stays.
void polish(const Board& board, std::vector<Spot>& path, core::Random& random);

}  // namespace clew::cycles
