#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

/// Tiles from this rank (512) up are large: a network sees their order, and not their values.
constexpr Rank kFirstLarge = 9;

/// What a network sees of a board: one value of 16 bits for each place in a list. The pairs of cells come
/// first, then the two stages, and then the patterns of three or four cells.
class Features {
 public:
  static constexpr size_t kMost = 51;
  static constexpr int kValueBits = 16;

  /// The number of pairs of cells on a board of this size. The last cell of an odd board stands alone.
  static constexpr size_t pairsOn(int size) { return static_cast<size_t>(size * size + 1) / 2; }
  /// The length of the list on a board of this size.
  static constexpr size_t countOn(int size) {
    const int lines = 2 * size * std::max(1, size - 3);
    return pairsOn(size) + 2 + static_cast<size_t>(lines + (size - 1) * (size - 1));
  }

  void clear() { count_ = 0; }
  void add(uint32_t value) {
    indices_[count_] = static_cast<uint32_t>(count_) << kValueBits | value;
    ++count_;
  }

  /// Adds what the other features cannot tell: which large tiles there are, and the sum of the rest. `large`
  /// has a bit for each large rank on the board, the lowest for kFirstLarge.
  void addStages(uint32_t large, int64_t sum) {
    const auto rest = static_cast<uint32_t>(sum - (int64_t{large} << kFirstLarge)) % 32768;
    add(large % 1024 * 64 + std::min(rest / 16, 63U));
    add(static_cast<uint32_t>(std::popcount(large)) * 1024 + std::min(rest / 2, 1023U));
  }

  /// Each is a feature's place in the list, followed by the bits of its value.
  std::span<const uint32_t> indices() const { return {indices_.data(), count_}; }

 private:
  std::array<uint32_t, kMost> indices_;
  size_t count_ = 0;
};

static_assert(Features::countOn(kLargestSize) == Features::kMost);

}  // namespace clew::twenty48
