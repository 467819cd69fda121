#pragma once

#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// The free cells, by who can reach each first.
class Territory {
 public:
  explicit Territory(const Round& round);

  /// Returns nothing for a cell that both reach at once or neither can, and for any cell outside the field.
  std::optional<Side> owner(Cell cell) const;
  int count(Side side) const { return counts_[side]; }
  /// The bikes can no longer meet.
  bool cut() const { return cut_; }

 private:
  /// Each cell that a side owns is marked with that side's trail value.
  Field owners_;
  std::array<int, 2> counts_{};
  bool cut_ = true;
};

}  // namespace clew::cycles
