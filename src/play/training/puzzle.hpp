#pragma once

#include <string>
#include <string_view>

namespace clew::play {

/// A position in which a player must find the right move.
struct Puzzle {
  /// Reads what `name` gave. Throws core::Error on any other text.
  static Puzzle parse(std::string_view name);
  /// The whole puzzle, as links and lists have it.
  std::string name() const { return std::to_string(difficulty) + '-' + code; }

  friend bool operator==(const Puzzle&, const Puzzle&) = default;

  /// The position and its answer, in letters that are fit for a link. Only its game can read it.
  std::string code;
  /// An estimate, on the scale of players' ratings.
  int difficulty = 0;
};

}  // namespace clew::play
