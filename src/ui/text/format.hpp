#pragma once

#include <cstdint>
#include <string>

namespace clew::ui {

/// With its thousands set apart.
std::string formatNumber(int64_t value);
/// As m:ss, or h:mm:ss.
std::string formatDuration(int64_t milliseconds);

}  // namespace clew::ui
