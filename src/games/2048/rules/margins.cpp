#include "games/2048/rules/margins.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace clew::twenty48 {
namespace {

using Rows = std::vector<TypedRow>;

size_t widthOf(const Rows& rows) {
  size_t width = 0;
  for (const TypedRow& row : rows) width = std::max(width, row.size());
  return width;
}

bool holds(const Rows& rows, std::string_view cell) {
  return std::any_of(rows.begin(), rows.end(), [&](const TypedRow& row) {
    return std::find(row.begin(), row.end(), cell) != row.end();
  });
}

/// Crops to the smallest rectangle that holds every typed cell.
Rows typedPart(Rows rows) {
  rows.erase(rows.begin(), std::find_if_not(rows.begin(), rows.end(), isBlank));
  while (!rows.empty() && isBlank(rows.back())) rows.pop_back();
  size_t left = SIZE_MAX;
  size_t right = 0;
  for (const TypedRow& row : rows) {
    for (size_t x = 0; x < row.size(); ++x) {
      if (row[x].empty()) continue;
      left = std::min(left, x);
      right = std::max(right, x + 1);
    }
  }
  for (TypedRow& row : rows) {
    row.resize(std::min(row.size(), right));
    row.erase(row.begin(), row.begin() + static_cast<ptrdiff_t>(std::min(row.size(), left)));
  }
  return rows;
}

}  // namespace

std::vector<TypedRow> withoutMargins(std::vector<TypedRow> rows) {
  Rows typed = typedPart(rows);
  const size_t side = widthOf(typed);
  // If the empty cells are typed as 0, then only the margins are blank.
  if (holds(typed, "0") || typed == rows) {
    if (typed.size() > side) std::erase_if(typed, isBlank);
    return typed;
  }
  const bool isSquare = side >= 3 && typed.size() == side;
  if (rows.size() == widthOf(rows) && rows.size() <= 5) {
    // A sheet is saved from A1 to its last typed cell, so one that was typed from B2 looks like this too.
    const bool isInCorner =
        isSquare && side < rows.size() && !isBlank(rows.back()) &&
        std::any_of(rows.begin(), rows.end(), [](const TypedRow& row) { return !row.back().empty(); });
    if (!isInCorner) return rows;
    if (!holds(typed, "")) return typed;
  } else if (isSquare && (side > 3 || side == std::min(rows.size(), widthOf(rows)) || !holds(typed, ""))) {
    return typed;
  }
  throw core::Error(N_("its blank cells leave the board's edges unclear: type 0 in each empty cell"));
}

}  // namespace clew::twenty48
