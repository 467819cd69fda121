#include "shell/terminal.hpp"

#include <fmt/format.h>
#include <utf8/checked.h>

#include <iostream>
#include <iterator>

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace clew::shell {

std::string escapeControls(std::string_view text) {
  std::string valid;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  std::string shown;
  for (auto next = valid.begin(); next != valid.end();) {
    const uint32_t character = utf8::next(next, valid.end());
    if (core::isControl(character)) {
      shown += fmt::format("\\x{:02x}", character);
    } else {
      utf8::append(character, std::back_inserter(shown));
    }
  }
  return shown;
}

void printLine(std::string_view line) { std::cout << escapeControls(line) << '\n'; }

void printError(std::string_view line) { std::cerr << "clew: " + escapeControls(line) + '\n'; }

void relayLine(std::string_view line) {
  std::string shown;
  for (const std::string_view piece : core::split(line, '\t')) shown += escapeControls(piece) + '\t';
  shown.back() = '\n';
  std::cerr << shown;
}

}  // namespace clew::shell
