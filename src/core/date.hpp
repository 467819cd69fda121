#pragma once

#include <cstdint>
#include <string>

namespace clew::core {

// A time is Unix time in milliseconds.

constexpr int64_t kHour = int64_t{60} * 60 * 1000;
constexpr int64_t kDay = 24 * kHour;

int64_t unixMilliseconds();

/// The local day, as 2026-03-09.
std::string formatDate(int64_t time);
/// The same day in UTC.
std::string formatUtcDate(int64_t time);

}  // namespace clew::core
