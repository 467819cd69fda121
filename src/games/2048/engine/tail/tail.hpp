#pragma once

#include <optional>

#include "core/message.hpp"
#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

// The tail of a long snake is a small game of its own. Large tiles lock the bottom two rows of a 4 x 4 board,
// so up is never a move, and a tile as large as the smallest of them must be built in the top two rows.

constexpr int kTailCells = 8;
/// The tiles 8 and 256.
constexpr Rank kLowestTarget = 3;
constexpr Rank kHighestTarget = 8;

/// A snake that ends in the target, under two empty rows.
Board lockedRows(Rank target);
Rank targetOf(const Board& board);
bool isBuilt(const Board& board);

/// The board, turned so that its locked rows are at the bottom. Nothing if it is no tail that can be played.
std::optional<Board> asTail(const Board& board);

}  // namespace clew::twenty48
