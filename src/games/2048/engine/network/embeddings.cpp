#include "games/2048/engine/network/embeddings.hpp"

#include <memory>

namespace clew::twenty48 {

Embeddings::Embeddings(size_t indexCount, std::span<const uint32_t> indices, char* room)
    : blocks_(indexCount / 32) {
  for (uint32_t row = 0; row < indices.size(); ++row) {
    Block& block = blocks_[indices[row] / 32];
    if (block.present == 0) block.before = row;
    block.present |= 1U << (indices[row] % 32);
  }
  forms_.reserve(indices.size() + 1);
  void* first = room;
  size_t size = bytesFor(indices.size());
  narrows_ = static_cast<Narrow*>(std::align(alignof(Narrow), sizeof(Narrow), first, size));
  std::uninitialized_value_construct_n(narrows_, 1);
}

void Embeddings::add(int16_t step, const Weights& amounts) {
  Weights weights{};
  std::array<int8_t, kWidth> bytes{};
  bool isNarrow = static_cast<Form>(step) < kSteps;
  for (size_t place = 0; place < kWidth; ++place) {
    const int16_t amount = amounts[place / 2 + place % 2 * kUnits];
    weights[place] = static_cast<int16_t>(step * amount);
    bytes[place % kUnits * 2 + place / kUnits] = static_cast<int8_t>(amount);
    isNarrow &= amount == static_cast<int8_t>(amount);
  }
  new (narrows_ + forms_.size()) Narrow(__builtin_bit_cast(Narrow, bytes));
  forms_.push_back(isNarrow ? static_cast<Form>(step) : static_cast<Form>(wides_.size()) * kSteps);
  if (!isNarrow) wides_.push_back(__builtin_bit_cast(Wide, weights));
}

}  // namespace clew::twenty48
