#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clew::twenty48 {

/// The text of each cell of a row, as `readCell` gives it.
using TypedRow = std::vector<std::string>;

bool isBlank(const TypedRow& row);

/// Splits a text into rows of cells, dropping any title, frame, brackets, labels and margins. A board with no
/// row separators becomes one row. It checks neither the values nor their count, but throws if the edges of a
/// board in a spreadsheet are unclear.
std::vector<TypedRow> splitRows(std::string_view text);

}  // namespace clew::twenty48
