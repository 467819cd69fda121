#include "core/date.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>

namespace clew::core {
namespace {

std::string padded(int64_t value, size_t width) {
  const std::string digits = std::to_string(value);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string formatDay(int64_t time, std::tm* (*convert)(const std::time_t*, std::tm*)) {
  const auto seconds = static_cast<std::time_t>(time / 1000);
  std::tm day{};
  convert(&seconds, &day);
  return padded(int64_t{day.tm_year} + 1900, 4) + '-' + padded(day.tm_mon + 1, 2) + '-' +
         padded(day.tm_mday, 2);
}

}  // namespace

int64_t unixMilliseconds() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

std::string formatDate(int64_t time) { return formatDay(time, localtime_r); }

std::string formatUtcDate(int64_t time) { return formatDay(time, gmtime_r); }

}  // namespace clew::core
