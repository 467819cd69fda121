#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/2048/engine/grids/features.hpp"

namespace clew::twenty48 {

/// A 4 x 4 board as one rank in each four bits, with the first cell lowest.
using Bits = uint64_t;

constexpr Rank kHighestInBits = 15;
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

/// The same one of a board's eight orientations, whichever is given. Its largest corner is the bottom right.
constexpr Bits canonical(Bits bits) {
  const auto greatest = [](Bits view) {
    const Bits mirror = mirrored(view);
    return std::max(std::max(view, mirror), std::max(flipped(view), flipped(mirror)));
  };
  return std::max(greatest(bits), greatest(transposed(bits)));
}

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

/// A board whose large tiles are renumbered from kFirstLarge up with no gaps, so that what is learnt beside
/// 2048 and 1024 also serves beside 16384 and 4096.
struct Squeezed {
  Bits bits = 0;
  /// A bit for each large rank that the board had. The lowest bit stands for kFirstLarge.
  uint32_t large = 0;
};

constexpr Squeezed squeeze(Bits bits) {
  const auto above = [bits](Bits rank) {
    return (((bits & 7 * kEveryCell) + (15 - rank) * kEveryCell) & bits) >> 3 & kEveryCell;
  };
  Squeezed result{bits};
#pragma GCC unroll 7
  for (Bits rank = kFirstLarge; rank <= kHighestInBits; ++rank) {
    const uint32_t present = above(rank) != above(rank - 1) ? 1 : 0;
    result.bits -= above(rank) & (Bits{present} - 1);
    result.large |= present << (rank - kFirstLarge);
  }
  return result;
}

/// The board after each tilt, by core::Direction. Two tiles of the highest rank merge into one of that rank.
std::array<Bits, 4> tilts(Bits bits);

/// Packs a 4 x 4 board. Tiles above 32768 are lowered into unused large ranks, so that order and equality are
/// kept. Returns nothing for another board size, or if too few ranks are unused.
std::optional<Bits> toBits(const Board& board);
Board toBoard(Bits bits);

}  // namespace clew::twenty48
