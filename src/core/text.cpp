#include "core/text.hpp"

#include <utf8/checked.h>

#include <iterator>

#include "core/error.hpp"
#include "core/unicode.hpp"

namespace clew::core {

std::string_view decode(std::string_view bytes) {
  if (!utf8::is_valid(bytes.begin(), bytes.end()) || bytes.find('\0') != std::string_view::npos) {
    throw Error(N_("this is not UTF-8 text; save it as UTF-8"));
  }
  return bytes.substr(utf8::starts_with_bom(bytes.begin(), bytes.end()) ? 3 : 0);
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

std::vector<std::string_view> lines(std::string_view text) {
  std::vector<std::string_view> found;
  while (!text.empty()) found.push_back(takeLine(text));
  return found;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> found;
  for (text = trim(text); !text.empty(); text = trim(text.substr(found.back().size()))) {
    found.push_back(text.substr(0, text.find_first_of(" \t")));
  }
  return found;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lowercase(std::string_view ascii) {
  std::string lower(ascii);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string printable(std::string_view text, int longest) {
  std::string valid;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  std::string shown;
  auto next = valid.begin();
  for (int count = 0; count < longest && next != valid.end(); ++count) {
    const uint32_t character = utf8::next(next, valid.end());
    utf8::append(isControl(character) ? ' ' : character, std::back_inserter(shown));
  }
  return next == valid.end() ? shown : shown + "…";
}

std::string quote(std::string_view text) { return '"' + printable(text) + '"'; }

}  // namespace clew::core
