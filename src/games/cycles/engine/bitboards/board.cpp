#include "games/cycles/engine/bitboards/board.hpp"

#include <algorithm>
#include <bit>

#include "core/random.hpp"

namespace clew::cycles {
Board::Board(const Field& field, const std::vector<Cell>& heads, const InstructionSet& set)
    : set_(set), corner_(heads[0]) {
  const std::vector<Cell> cells = reachable(field, heads);
  Cell far = corner_;
  for (const Cell cell : cells) {
    corner_ = {std::min(corner_.x, cell.x), std::min(corner_.y, cell.y)};
    far = {std::max(far.x, cell.x), std::max(far.y, cell.y)};
  }
  size_t index = 0;
  while (far.x - corner_.x + 1 >= kShapes.at(index).stride || far.y - corner_.y >= kShapes.at(index).rows)
    ++index;
  shape_ = kShapes[index];
  kernel_ = &set.kernels[index];
  steps_ = {-stride(), 1, stride(), -1};
  for (const Cell cell : cells) {
    if (field.isFree(cell)) free.add(spotOf(cell));
    if ((cell.x + cell.y) % 2 == 0) dark_.add(spotOf(cell));
  }
}

uint64_t Board::layout() const {
  return core::Random(static_cast<uint64_t>(corner_.x | corner_.y << 8 | words() << 16)).next();
}

std::vector<Spot> Board::list(const Bits& bits) const {
  std::vector<Spot> spots;
  for (int i = 0; i < words(); ++i) {
    for (uint64_t word = bits.field()[i]; word != 0; word &= word - 1) {
      spots.push_back(Bits::kFirst + i * 64 + std::countr_zero(word));
    }
  }
  return spots;
}

}  // namespace clew::cycles
