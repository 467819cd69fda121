#include "shell/last_words.hpp"

#include <algorithm>
#include <cstring>

#include "core/text.hpp"

namespace clew::shell {
namespace {

constexpr int kLastStandardSignal = 31;

/// Dash adds "Aborted" to whatever stands in the last line. Bash adds "sh: line 1: 99 Aborted ./bot".
std::string_view withoutShellNotice(std::string_view errors, std::string_view notice) {
  const size_t lastLine = errors.rfind('\n') + 1;
  const size_t found = errors.rfind(notice);
  if (found == std::string_view::npos || found < lastLine) return errors;
  if (errors.find(": line ", lastLine) < found) return errors.substr(0, lastLine);
  const std::string_view rest = errors.substr(found + notice.size());
  return rest.empty() || rest == " (core dumped)" ? errors.substr(0, found) : errors;
}

/// Whether runtimes print such a line below the cause: indented stack frames, and Node's and Rust's closing
/// lines. C++ indents the cause itself.
bool followsCause(std::string_view line) {
  if (core::trim(line).starts_with("what():")) return false;
  return line.empty() || line.starts_with(' ') || line.starts_with('\t') || line == "}" ||
         line.starts_with("Node.js v") || line.starts_with("note: ");
}

}  // namespace

std::optional<int> signalOf(int exitCode) {
  const int signal = exitCode - 128;
  return signal > 0 && signal <= kLastStandardSignal ? std::optional(signal) : std::nullopt;
}

std::string_view lastWords(std::string_view errors, int exitCode) {
  errors = core::trim(errors);
  if (const std::optional<int> signal = signalOf(exitCode))
    errors = withoutShellNotice(errors, strsignal(*signal));
  const std::vector<std::string_view> lines = core::lines(errors);
  const auto cause = std::find_if_not(lines.rbegin(), lines.rend(), followsCause);
  return cause == lines.rend() ? "" : core::trim(*cause);
}

}  // namespace clew::shell
