#pragma once

#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// The free cells, by who can reach each first.
class Territory {
 public:
  explicit Territory(const Round& round);

  /// Returns nothing for a cell that two reach at once or none can, and for any cell outside the field.
  std::optional<Side> owner(Cell cell) const;
  int count(Side side) const { return counts_[side]; }
  /// The bikes can no longer meet.
  bool cut() const { return cut_; }

 private:
  void claim(Side side, const std::vector<int>& steps, std::vector<int>& fewest);

  /// Each cell that a side owns is marked with that side's trail value.
  Field owners_;
  std::array<int, kMostRiders> counts_{};
  bool cut_ = true;
};

}  // namespace clew::cycles
