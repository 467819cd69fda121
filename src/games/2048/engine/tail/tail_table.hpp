#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

/// The chance of building the target with best play after each legal move, by direction.
using TailChances = std::array<std::optional<float>, 4>;

/// Solves a game on two rows exactly. Every move adds to the sum of the tiles, so it works back from the
/// highest sum to the lowest. The largest table takes 22 MB.
class TailTable {
 public:
  struct Rules {
    /// At most 8.
    Rank target = 0;
    /// At most 4.
    int width = 4;
    /// Locked rows lie below, so up is no move.
    bool locked = true;
  };

  explicit TailTable(Rules rules);

  const Rules& rules() const { return rules_; }
  /// Solves a little more, and gives the percentage done.
  int advance();
  /// Once it is done: for the two rows that start these cells, whose tiles are all below the target.
  TailChances chancesOf(std::span<const Rank> cells) const;

 private:
  /// Three bits for each rank, with the first cell lowest.
  using Row = uint16_t;

  struct RowFacts {
    /// After a tilt, or kBuilt.
    Row left = 0;
    Row right = 0;
    Row mirror = 0;
    bool hasRoom = false;
    int sum = 0;
    /// Its number among all rows, and among those with room.
    uint32_t number = 0;
    uint32_t roomyNumber = 0;
    /// Where the boards with this top row start in the table.
    uint32_t start = 0;
  };

  static constexpr Row kBuilt = 0xffff;

  void describeRows();
  size_t indexOf(Row top, Row bottom) const;
  /// The chance after a tilt of (top, bottom) that gave (nextTop, nextBottom), or -1 if nothing moved.
  float chanceAfter(Row top, Row bottom, Row nextTop, Row nextBottom) const;
  float chanceOfDrop(Row from, Row onto, bool upward) const;
  std::array<float, 4> moves(Row top, Row bottom) const;
  float solve(Row top, Row bottom) const;

  Rules rules_;
  std::vector<RowFacts> facts_;
  std::vector<std::vector<Row>> bySum_;
  /// A board and its mirror image share one entry, so only these rows are ever on top.
  std::vector<Row> tops_;
  /// For each board that awaits its new tile, and so has room for it.
  std::vector<float> chances_;
  size_t solved_ = 0;
  int sum_ = 0;
};

}  // namespace clew::twenty48
