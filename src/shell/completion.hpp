#pragma once

#include "shell/command.hpp"

namespace clew::shell {

/// The words that could complete a command line, which is given up to the cursor. There are none where a file
/// name is expected.
std::vector<std::string> completions(const Command& root, std::string_view line);

/// The `complete` command, which the shells' completion scripts call. The root must outlive it.
Command completeCommand(const Command& root);

}  // namespace clew::shell
