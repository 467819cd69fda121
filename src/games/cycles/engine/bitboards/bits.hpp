#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace clew::cycles {

/// A cell's bit index in a Bits. Rows follow each other, `Shape::stride` apart.
using Spot = int;

/// How a field is laid out in bits. Each row ends in at least one wall, so no shift leaks into the next.
struct Shape {
  int stride;
  int rows;

  /// The size in 64-bit words, rounded up to a whole number of the widest vectors.
  constexpr int words() const { return (stride * rows + 255) / 256 * 4; }
};

/// Small fields take few words, and so are searched faster.
inline constexpr std::array<Shape, 6> kShapes{{{16, 16}, {32, 16}, {32, 24}, {64, 32}, {64, 64}, {129, 128}}};

/// A set of cells. Empty words before and after the field make every cell's neighbours safe to ask about.
class Bits {
 public:
  static constexpr int kMarginWords = 4;
  static constexpr Spot kFirst = kMarginWords * 64;
  static constexpr int kWords = kShapes.back().words() + 2 * kMarginWords;

  bool has(Spot spot) const { return (words_[wordOf(spot)] & bitOf(spot)) != 0; }
  void add(Spot spot) { words_[wordOf(spot)] |= bitOf(spot); }
  void remove(Spot spot) { words_[wordOf(spot)] &= ~bitOf(spot); }

  /// The words from kFirst on.
  uint64_t* field() { return words_.data() + kMarginWords; }
  const uint64_t* field() const { return words_.data() + kMarginWords; }

 private:
  static size_t wordOf(Spot spot) { return static_cast<size_t>(spot) / 64; }
  static uint64_t bitOf(Spot spot) { return uint64_t{1} << (spot & 63); }

  alignas(32) std::array<uint64_t, kWords> words_{};
};

/// Indexes a container with an int, such as a Spot.
template <class Container>
decltype(auto) at(Container& values, int index) {
  return values[static_cast<size_t>(index)];
}

}  // namespace clew::cycles
