#pragma once

#include <cstdint>
#include <string_view>

#include "games/2048/rules/board.hpp"

namespace clew::twenty48 {

/// A board that the user pasted or opened.
struct Imported {
  Board board;
  /// It is 0 if the format has no score.
  int64_t score = 0;

  friend bool operator==(const Imported&, const Imported&) = default;
};

constexpr size_t kMaxImportBytes = 65536;

/// Sixteen hexadecimal digits, as 2048 engines print a board: each is a tile's power of two, row by row.
bool isHexCode(std::string_view text);

/// Reads a save of the original game or of GNOME 2048, a hex code, lists, or rows as people type them
/// (docs/2048-engine.md). Throws a core::Error that names the row and the value.
Imported importBoard(std::string_view bytes);

}  // namespace clew::twenty48
