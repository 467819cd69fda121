#include "games/2048/rules/margins.hpp"

#include <algorithm>

namespace clew::twenty48 {
namespace {

using Rows = std::vector<TypedRow>;

size_t widthOf(const Rows& rows) {
  size_t width = 0;
  for (const TypedRow& row : rows) width = std::max(width, row.size());
  return width;
}

bool isBlankColumn(const Rows& rows, size_t x) {
  return std::all_of(rows.begin(), rows.end(),
                     [&](const TypedRow& row) { return x >= row.size() || row[x].empty(); });
}

bool holds(const Rows& rows, std::string_view cell) {
  return std::any_of(rows.begin(), rows.end(), [&](const TypedRow& row) {
    return std::find(row.begin(), row.end(), cell) != row.end();
  });
}

/// Crops to the smallest rectangle that holds every non-blank cell. There must be at least one.
Rows typedPart(Rows rows) {
  rows.erase(rows.begin(), std::find_if_not(rows.begin(), rows.end(), isBlank));
  while (isBlank(rows.back())) rows.pop_back();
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

/// Drops blank rows and cells from the far ends, as long as there are more than a square needs.
void dropSurplus(Rows& rows) {
  const size_t width = widthOf(rows);
  while (rows.size() > width && !isBlank(rows.front()) && isBlank(rows.back())) rows.pop_back();
  for (TypedRow& row : rows) {
    while (row.size() > rows.size() && row.back().empty()) row.pop_back();
  }
}

}  // namespace

std::optional<std::vector<TypedRow>> withoutMargins(std::vector<TypedRow> rows) {
  if (std::all_of(rows.begin(), rows.end(), isBlank)) {
    dropSurplus(rows);
    return rows;
  }
  Rows typed = typedPart(rows);
  const size_t side = widthOf(typed);
  const auto blankRows = static_cast<size_t>(std::count_if(typed.begin(), typed.end(), isBlank));
  if (typed.size() - blankRows == side && rows.size() > widthOf(rows)) std::erase_if(typed, isBlank);
  const bool isSquare = side >= 3 && typed.size() == side;
  // If the empty cells are typed as 0, then only the margins are blank.
  const bool blanksAreMargins = holds(typed, "0") || !holds(typed, "");
  if (isSquare && blanksAreMargins) return typed;

  // A sheet is saved from A1 to its last typed row and column.
  const bool mayHaveMargins = isBlank(rows.front()) && isBlankColumn(rows, 0) && !isBlank(rows.back()) &&
                              !isBlankColumn(rows, widthOf(rows) - 1);
  dropSurplus(rows);
  const size_t width = widthOf(rows);
  if (rows.size() == width && width <= 5 && (width == 3 || !mayHaveMargins)) return rows;
  // A smaller square of typed cells might lie within a larger board whose outer cells are empty.
  const bool fillsSheet = side == std::min(rows.size(), width);
  const bool outgrowsBoards = std::max(rows.size(), width) > 5 || rows.size() != width;
  if (holds(typed, "0") || typed == rows || (isSquare && (fillsSheet || (side > 3 && outgrowsBoards))))
    return typed;
  return std::nullopt;
}

}  // namespace clew::twenty48
