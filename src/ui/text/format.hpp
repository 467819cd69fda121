#pragma once

#include <cstdint>
#include <string>

namespace clew::ui {

/// Formats a number with thousands separators.
std::string formatNumber(int64_t value);
/// Formats a duration as m:ss, or h:mm:ss.
std::string formatDuration(int64_t milliseconds);

}  // namespace clew::ui
