#pragma once

#include "games/2048/rules/typed_rows.hpp"

namespace clew::twenty48 {

/// Crops the blank rows and columns that a spreadsheet saves around a board. Throws if blank cells could be
/// either a margin or part of the board.
std::vector<TypedRow> withoutMargins(std::vector<TypedRow> rows);

}  // namespace clew::twenty48
