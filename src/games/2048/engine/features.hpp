#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "games/2048/engine/bitboard.hpp"

namespace clew::twenty48 {

// The network is one table of weights: those of four shapes of six cells, and then those of
// the stages (see stageOf).
constexpr uint32_t kShapeWeights = 1U << 24;
constexpr uint32_t kFirstStage = 4 * kShapeWeights;
constexpr uint32_t kStepsInStage = 64;
/// An index's lowest four bits are its shape's sixth cell. The weights that differ only there are a family.
constexpr int kFamilyBits = 4;
constexpr uint32_t kWeights = kFirstStage + (64 * kStepsInStage << kFamilyBits);
constexpr uint32_t kFamilies = kWeights >> kFamilyBits;

/// The weights that a board adds up: each shape in eight orientations, and its stage.
using Features = std::array<uint32_t, 33>;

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

/// The index of the board's stage: a weight for what squeezing hides, namely which large tiles there are and
/// the sum of the other tiles.
constexpr uint32_t stageOf(uint32_t large, int32_t sum) {
  const uint32_t rest = (static_cast<uint32_t>(sum) - (large << kFirstLarge)) % 32768;
  // Training ends at 32768, so that tile counts as the largest one missing below it.
  const uint32_t trained = large < 64 ? large : (large | std::bit_floor(~large & 63)) & 63;
  return kFirstStage + ((trained * kStepsInStage + std::min(rest / 16, kStepsInStage - 1)) << kFamilyBits);
}

/// Calls `visit` with each feature of a board whose tiles add up to `sum`.
template <class Visit>
[[gnu::always_inline]] inline void forEachFeature(Bits bits, int32_t sum, Visit visit) {
  const auto shapes = [&visit](Bits view) __attribute__((always_inline)) {
    const auto outer = static_cast<uint32_t>(view >> 32);
    const auto inner = static_cast<uint32_t>(view >> 16);
    visit(outer >> 8);
    visit((inner >> 8) + kShapeWeights);
    visit(((outer >> 4 & 0xfff) | (outer >> 8 & 0xfff000)) + 2 * kShapeWeights);
    visit(((inner >> 4 & 0xfff) | (inner >> 8 & 0xfff000)) + 3 * kShapeWeights);
  };
  const Squeezed squeezed = squeeze(bits);
#pragma GCC unroll 2
  for (const Bits view : {squeezed.bits, transposed(squeezed.bits)}) {
    const Bits mirror = mirrored(view);
    shapes(view);
    shapes(mirror);
    shapes(flipped(view));
    shapes(flipped(mirror));
  }
  visit(stageOf(squeezed.large, sum));
}

}  // namespace clew::twenty48
