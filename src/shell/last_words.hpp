#pragma once

#include <optional>
#include <string_view>

namespace clew::shell {

/// The signal that ended a shell command with this exit code, if one did.
std::optional<int> signalOf(int exitCode);

/// The line of a failed command's error output that gives the cause. It is the last, apart from a stack trace
/// and the shell's own notice of the signal. Empty if there is none.
std::string_view lastWords(std::string_view errors, int exitCode);

}  // namespace clew::shell
