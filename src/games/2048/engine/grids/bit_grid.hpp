#pragma once

#include "games/2048/engine/grids/bitboard.hpp"

namespace clew::twenty48 {

/// The fast way to play on 4 x 4. Searches and training know a board only through a grid: this or RowGrid.
struct BitGrid {
  struct Position {
    Bits bits = 0;
    int32_t sum = 0;

    friend bool operator==(const Position& a, const Position& b) { return a.bits == b.bits; }
  };

  static int size() { return 4; }

  /// Nothing for a board that does not fit.
  static std::optional<Position> positionOf(const Board& board) {
    const std::optional<Bits> bits = toBits(board);
    return bits ? std::optional(Position{*bits, sumOf(*bits)}) : std::nullopt;
  }

  static Board boardOf(const Position& position) { return toBoard(position.bits); }

  /// A bit for each, numbered as `withTile` takes them.
  static uint32_t emptyCells(const Position& position) {
    Bits empty = emptyBits(position.bits);
    empty = (empty | empty >> 3) & 0x0303030303030303;
    empty = (empty | empty >> 6) & 0x000f000f000f000f;
    return static_cast<uint32_t>(empty * 0x0001001001001000 >> 48);
  }

  static Position withTile(const Position& position, int cell, Rank rank) {
    return {position.bits | Bits{rank} << (4 * cell), position.sum + (1 << rank)};
  }

  static uint64_t hashOf(const Position& position) {
    return (position.bits ^ position.bits >> 29) * 0x9e3779b97f4a7c15;
  }

  /// By core::Direction.
  static std::array<Position, 4> tiltsOf(const Position& position) {
    const auto [up, right, down, left] = tilts(position.bits);
    return {{{up, position.sum}, {right, position.sum}, {down, position.sum}, {left, position.sum}}};
  }

  [[gnu::always_inline]] static void findFeatures(const Position& position, Features& features) {
    const Squeezed squeezed = squeeze(position.bits);
    const Bits rows = canonical(squeezed.bits);
    const Bits columns = transposed(rows);
    const auto part = [](Bits bits, int shift, uint32_t mask) {
      return static_cast<uint32_t>(bits >> shift) & mask;
    };
    features.clear();
#pragma GCC unroll 8
    for (int shift = 0; shift < 64; shift += 8) features.add(part(rows, shift, 0xff));
    features.addStages(squeezed.large, position.sum);
#pragma GCC unroll 4
    for (int shift = 0; shift < 64; shift += 16) {
      features.add(part(rows, shift, 0xffff));
      features.add(part(columns, shift, 0xffff));
    }
#pragma GCC unroll 9
    for (const int shift : {0, 4, 8, 16, 20, 24, 32, 36, 40})
      features.add(part(rows, shift, 0xff) | part(rows, shift + 8, 0xff00));
  }
};

}  // namespace clew::twenty48
