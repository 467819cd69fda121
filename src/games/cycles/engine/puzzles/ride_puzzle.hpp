#pragma once

#include <string>
#include <string_view>

#include "core/message.hpp"
#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// A position in which one move of blue's is right, and the ride that follows it.
struct RidePuzzle {
  enum class Theme : uint8_t {
    /// In these three blue wins against every reply: by shutting red in, with more cells, or with cells that
    /// can
    /// be filled for longer.
    Trap,
    Cut,
    Outlast,
    /// In these two blue is alone, and its longest path takes every cell, or leaves some.
    Sweep,
    Sacrifice,
    /// Every other move loses by force.
    Escape
  };

  /// The most cells of its field, and of each trail.
  static constexpr int kMostCells = 64 * 40;
  static constexpr size_t kLongestTrail = 40;

  /// Throws core::Error on a text that `code` cannot give.
  static RidePuzzle parse(std::string_view code);
  std::string code() const;

  /// The theme, as something to do.
  core::Message task() const;
  core::Message question() const;

  /// It is `solo` for the two themes that have blue alone, and red then stands in the first corner.
  Round round;
  Theme theme = Theme::Cut;
  Direction answer = Direction::Up;
};

/// As `clew cycles puzzles --json` has them.
inline constexpr std::array kPuzzleThemes{"trap", "cut", "outlast", "sweep", "sacrifice", "escape"};

/// The part of a duel that still matters, with `side` as blue. With `solo` that is the side's own region.
/// Nothing if it is too large for a puzzle.
std::optional<Round> cropped(const Round& round, Side side, bool solo);

}  // namespace clew::cycles
