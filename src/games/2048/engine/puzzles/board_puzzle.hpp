#pragma once

#include <optional>

#include "core/message.hpp"
#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

/// A board with all that the engine has to say about it, so that it can be played with no engine.
struct BoardPuzzle {
  /// Links hold these values.
  enum class Theme : uint8_t { Room, Corner, Mend, Collapse, Trap };

  /// A move, and the tile that follows it.
  struct Step {
    core::Direction move = {};
    int cell = 0;
    Rank rank = 1;

    friend bool operator==(const Step&, const Step&) = default;
  };

  /// What comes of one first move.
  struct Variation {
    /// The chance of lasting, in thousandths.
    int32_t chance = 0;
    /// The first is that move itself.
    std::vector<Step> steps;

    friend bool operator==(const Variation&, const Variation&) = default;
  };

  /// Throws core::Error unless it is the code of a puzzle whose variations can all be played.
  static BoardPuzzle parse(std::string_view code);
  /// Fit for a link.
  std::string code() const;

  /// Null for a move that is not legal.
  const Variation* after(core::Direction move) const;
  /// A move that is nearly as good as the best counts as right too.
  bool isRight(const Variation& variation) const;
  /// The board at the end of a variation.
  Board endOf(const Variation& variation) const;

  /// What to do, in a few words.
  core::Message task() const;
  /// Why the best move is right, in one sentence.
  core::Message explanation() const;

  friend bool operator==(const BoardPuzzle&, const BoardPuzzle&) = default;

  Board board;
  Theme theme = Theme::Room;
  /// One for each legal move, best first.
  std::vector<Variation> variations;
};

inline constexpr std::array kThemeNames{"room", "corner", "mend", "collapse", "trap"};

}  // namespace clew::twenty48
