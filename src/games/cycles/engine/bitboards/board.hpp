#pragma once

#include "games/cycles/engine/bitboards/kernel.hpp"
#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// The free cells that the bikes can still reach, cropped to the smallest Shape that holds them.
class Board {
 public:
  Board(const Field& field, const std::vector<Cell>& heads, const InstructionSet& set);

  Spot spotOf(Cell cell) const { return Bits::kFirst + (cell.y - corner_.y) * stride() + cell.x - corner_.x; }
  Cell cellOf(Spot spot) const {
    return {corner_.x + (spot - Bits::kFirst) % stride(), corner_.y + (spot - Bits::kFirst) / stride()};
  }
  /// What a move adds to a spot, in the order of core::kDirections.
  const std::array<int, 4>& steps() const { return steps_; }
  int exits(Spot spot) const {
    int count = 0;
    for (const int step : steps_) count += free.has(spot + step) ? 1 : 0;
    return count;
  }

  int stride() const { return shape_.stride; }
  int words() const { return shape_.words(); }
  /// Every spot, and every neighbour of one, is less than this.
  size_t spots() const { return static_cast<size_t>(words() + 2 * Bits::kMarginWords) * 64; }
  /// A key that is equal for two boards on which each spot means the same cell.
  uint64_t layout() const;
  /// One colour of a checkerboard. Every move changes colour.
  const Bits& dark() const { return dark_; }
  const Kernel& kernel() const { return *kernel_; }
  const InstructionSet& instructionSet() const { return set_; }

  std::vector<Spot> list(const Bits& bits) const;

  Bits free;

 private:
  Bits dark_;
  const InstructionSet& set_;
  Cell corner_;
  Shape shape_{};
  std::array<int, 4> steps_{};
  const Kernel* kernel_ = nullptr;
};

inline const InstructionSet& fastestSet() { return *instructionSets().back(); }

}  // namespace clew::cycles
