#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

/// A 4 x 4 board as one rank in each four bits, with the first cell lowest.
using Bits = uint64_t;

constexpr Rank kHighestInBits = 15;
/// Tiles from this rank (512) up are large: the network sees their order, and not their values.
constexpr Rank kFirstLarge = 9;
/// The lowest bit of every cell.
constexpr Bits kEveryCell = 0x1111111111111111;

/// Exchanges the bits of `mask` with those `shift` places above them.
constexpr Bits exchange(Bits bits, Bits mask, int shift) {
  const Bits differing = (bits ^ (bits >> shift)) & mask;
  return bits ^ differing ^ (differing << shift);
}

constexpr Bits transposed(Bits bits) {
  return exchange(exchange(bits, 0x0000f0f00000f0f0, 12), 0x00000000ff00ff00, 24);
}

/// Swaps left and right.
constexpr Bits mirrored(Bits bits) {
  return exchange(exchange(bits, 0x0f0f0f0f0f0f0f0f, 4), 0x00ff00ff00ff00ff, 8);
}

/// Swaps top and bottom.
constexpr Bits flipped(Bits bits) { return exchange((bits << 32) | (bits >> 32), 0x0000ffff0000ffff, 16); }

/// The lowest bit of each empty cell.
constexpr Bits emptyBits(Bits bits) {
  bits |= bits >> 1;
  return ~(bits | bits >> 2) & kEveryCell;
}

constexpr int32_t sumOf(Bits bits) {
  int64_t sum = 0;
  for (; bits != 0; bits >>= 4) sum += valueOf(bits & 15);
  return static_cast<int32_t>(sum);
}

/// The board after each tilt, by core::Direction. Two tiles of the highest rank merge into one of that rank.
std::array<Bits, 4> tilts(Bits bits);

/// Packs a 4 x 4 board. Tiles above 32768 are lowered into unused large ranks, so that order and equality are
/// kept. Returns nothing for another board size, or if too few ranks are unused.
std::optional<Bits> toBits(const Board& board);

}  // namespace clew::twenty48
