#pragma once

#include <string>
#include <string_view>

namespace clew::twenty48 {

/// One cell in plain digits, however a person, a sheet or Python wrote it: "16k", "1,024", "8." or "**2**".
/// Any sign of an empty cell gives "0", and a blank one "". Other text is left for an error to name.
std::string readCell(std::string_view text);

}  // namespace clew::twenty48
