#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace clew::twenty48 {

/// The text of each cell of a row, with "0" for any sign of an empty cell, and "" for a blank one.
using TypedRow = std::vector<std::string>;

/// The rows of cells in a text, without its title, blank lines, brackets, and a table's heading and rules.
/// A board with nothing to part its rows is one row. It judges neither the values nor their count.
std::vector<TypedRow> splitRows(std::string_view text);

}  // namespace clew::twenty48
