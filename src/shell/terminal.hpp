#pragma once

#include <string>
#include <string_view>

namespace clew::shell {

// Every line that may hold a user's text goes out through these, so that no terminal takes it as a command.

/// The text with each control character (C0, DEL and C1) as an escape such as `\x1b`, and as valid UTF-8.
std::string escapeControls(std::string_view text);

/// One line on standard output.
void printLine(std::string_view line);
/// One line on standard error, after the program's name.
void printError(std::string_view line);
/// Prints one line of another program's output on standard error, keeping its tabs.
void relayLine(std::string_view line);

}  // namespace clew::shell
