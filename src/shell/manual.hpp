#pragma once

#include "shell/command.hpp"

namespace clew::shell {

/// The `manual` command, which prints a man page of every command and then `ending`, in roff.
/// The root must outlive it.
Command manualCommand(const Command& root, const std::string& version, std::string_view ending);

}  // namespace clew::shell
