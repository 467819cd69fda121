#pragma once

#include "games/2048/engine/grids/row_grid.hpp"
#include "games/2048/engine/search/expectimax.hpp"

namespace clew::twenty48 {

/// The Expectimax model that needs no network, for boards of any size and with any tiles. Its risk measures
/// clutter, which orders moves but is not a probability.
class PlainModel : public RowGrid {
 public:
  static constexpr bool kTrained = false;

  using RowGrid::RowGrid;

  static int reduction(Risk risk, Risk best);
  size_t findOptions(const Position& position, Options<Position>& options);

 private:
  struct LineFacts {
    Line line = 0;
    Line towardFirst = 0;
    Line towardLast = 0;
    int64_t clutter = 0;
  };

  static constexpr int kTableBits = 13;

  const LineFacts& factsOf(Line line);

  /// A hashed cache of recent lines. A search meets few lines, but there are too many to tabulate them all.
  std::vector<LineFacts> known_ = std::vector<LineFacts>(size_t{1} << kTableBits);
};

}  // namespace clew::twenty48
