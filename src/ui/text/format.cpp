#include "ui/text/format.hpp"

#include <algorithm>

#include "ui/text/translate.hpp"

namespace clew::ui {
namespace {

std::string padded(int64_t value, size_t width) {
  const std::string digits = std::to_string(value);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

}  // namespace

std::string formatNumber(int64_t value) {
  if (value < 10'000) return std::to_string(value);
  std::string groups = padded(value % 1000, 3);
  // TRANSLATORS: two groups of a large number's digits.
  const auto join = [](const std::string& high, const std::string& low) { return tr("{0},{1}", high, low); };
  for (value /= 1000; value >= 1000; value /= 1000) groups = join(padded(value % 1000, 3), groups);
  return join(std::to_string(value), groups);
}

std::string formatDuration(int64_t milliseconds) {
  const int64_t seconds = milliseconds / 1000;
  const std::string last = ':' + padded(seconds % 60, 2);
  if (seconds < 3600) return std::to_string(seconds / 60) + last;
  return std::to_string(seconds / 3600) + ':' + padded(seconds / 60 % 60, 2) + last;
}

}  // namespace clew::ui
