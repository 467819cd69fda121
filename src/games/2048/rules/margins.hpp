#pragma once

#include <optional>

#include "games/2048/rules/typed_rows.hpp"

namespace clew::twenty48 {

/// The board among the blank rows and columns that a sheet saves around it. Nothing where blank cells may be
/// either a margin or part of the board.
std::optional<std::vector<TypedRow>> withoutMargins(std::vector<TypedRow> rows);

}  // namespace clew::twenty48
