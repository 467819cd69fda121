#include "games/2048/rules/typed_cell.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/text.hpp"

namespace clew::twenty48 {
namespace {

/// Quotes, and what marks a tile as new or important.
constexpr std::string_view kWrapping = " \t\"'`*<>()[]";
constexpr std::array<std::string_view, 7> kEmptySigns{".", "-", "_", "·", "null", "none", "nan"};

/// Turns "1.024e+03" into "1024.".
std::string withoutExponent(std::string number) {
  const size_t mark = number.find("e+");
  if (mark == std::string::npos || (mark != 1 && number[1] != '.')) return number;
  const std::optional<uint8_t> exponent = core::parseInteger<uint8_t>(number.substr(mark + 2));
  if (!exponent) return number;
  std::string digits = number.erase(mark).erase(1, 1);
  digits.resize(std::max<size_t>(digits.size(), *exponent + 1U), '0');
  return digits.insert(*exponent + 1U, ".");
}

/// Parses a number, ignoring thousands separators and decimals that are all 0.
std::optional<uint64_t> wholeNumber(std::string number) {
  const size_t point = number.find_last_not_of('0');
  const bool hasDecimals = point != std::string::npos && (number[point] == '.' || number[point] == ',');
  if (hasDecimals && !number.ends_with(",000")) number.erase(point);
  for (size_t group = number.size(); group > 4 && number.front() != '0'; group -= 4) {
    if (std::string_view(",. '").find(number[group - 4]) == std::string_view::npos) break;
    number.erase(group - 4, 1);
  }
  return core::parseInteger<uint64_t>(number);
}

/// Players call 65536 both 64k and 65k.
std::optional<uint64_t> valueOfTyped(const std::string& text) {
  if (!text.ends_with('k') && !text.ends_with('m')) return wholeNumber(withoutExponent(text));
  const uint64_t count = core::parseInteger<uint16_t>(text.substr(0, text.size() - 1)).value_or(0);
  const uint64_t unit = text.ends_with('k') ? 1000 : 1'000'000;
  const uint64_t tile = std::bit_ceil(count * unit);
  if (count == 0 || (!std::has_single_bit(count) && tile / unit != count)) return std::nullopt;
  return tile;
}

}  // namespace

std::string readCell(std::string_view text) {
  text = core::trim(text);
  const size_t first = text.find_first_not_of(kWrapping);
  if (first == std::string_view::npos) return "";
  const std::string bare = core::lowercase(text.substr(first, text.find_last_not_of(kWrapping) + 1 - first));
  if (std::find(kEmptySigns.begin(), kEmptySigns.end(), bare) != kEmptySigns.end()) return "0";
  const std::optional<uint64_t> value = valueOfTyped(bare);
  return value && (*value == 0 || std::has_single_bit(*value)) ? std::to_string(*value) : std::string(text);
}

}  // namespace clew::twenty48
