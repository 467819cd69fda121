#include "games/cycles/engine/territory.hpp"

#include "games/cycles/engine/bitboards/board.hpp"

namespace clew::cycles {

Territory::Territory(const Round& round) : owners_(round.field.width(), round.field.height()) {
  const std::vector heads{round.bikes[kBlue].head(), round.bikes[kRed].head()};
  const Board board(round.field, heads, fastestSet());
  Split split;
  board.kernel().split(board.free, board.spotOf(heads[kBlue]), board.spotOf(heads[kRed]), split);
  cut_ = split.contact == 0;
  for (const Side side : kSides) {
    for (const Spot spot : board.list(split.own[side])) {
      owners_.set(board.cellOf(spot), trailOf(side));
      ++counts_[side];
    }
  }
}

std::optional<Side> Territory::owner(Cell cell) const {
  for (const Side side : kSides) {
    if (owners_.at(cell) == trailOf(side)) return side;
  }
  return std::nullopt;
}

}  // namespace clew::cycles
