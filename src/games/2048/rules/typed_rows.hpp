#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clew::twenty48 {

/// The text of each cell of a row, as `readCell` gives it.
using TypedRow = std::vector<std::string>;

bool isBlank(const TypedRow& row);

/// The rows of cells in a text, without its title, frame, brackets, labels and margins. A board with nothing
/// to part its rows is one row. It judges neither the values nor their count, but throws where the edges of a
/// board in a sheet are unclear.
std::vector<TypedRow> splitRows(std::string_view text);

}  // namespace clew::twenty48
