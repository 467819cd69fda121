#pragma once

#include <string>
#include <string_view>

namespace clew::twenty48 {

/// Normalises a cell to plain digits, however a person, a spreadsheet or Python wrote it: "16k", "1,024",
/// "8." or "**2**". Any symbol for an empty cell gives "0", and a blank cell gives "". Other text is kept, so
/// that an error can quote it.
std::string readCell(std::string_view text);

}  // namespace clew::twenty48
