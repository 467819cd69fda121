#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clew::core {

/// The text of a user's file, without its BOM. Throws unless it is UTF-8.
std::string_view decode(std::string_view bytes);

/// Removes the first line from `text`, and returns it without its line end (LF, CRLF or CR).
std::string_view takeLine(std::string_view& text);
/// Lines without their ends. A final line end starts no new line.
std::vector<std::string_view> lines(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The pieces between runs of spaces and tabs.
std::vector<std::string_view> words(std::string_view text);

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view ascii);

/// A user's text made fit for one line: valid, without control characters, and cut to `longest` characters.
std::string printable(std::string_view text, int longest = 40);
/// The `printable` form of the text, in quotes.
std::string quote(std::string_view text);

/// The integer that `text` spells, if it is one and fits.
template <class Integer>
std::optional<Integer> parseInteger(std::string_view text, int base = 10) {
  Integer value{};
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (result.ec != std::errc{} || result.ptr != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace clew::core
