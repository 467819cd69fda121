#include "shell/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace clew::shell {

using namespace std::chrono_literals;

Progress::Progress(int total, std::string noun)
    : total_(total), noun_(std::move(noun)), terminal_(isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() { std::fputs(terminal_ ? "\r\033[K" : "", stderr); }

Progress::Clock::duration Progress::interval() const { return terminal_ ? 200ms : 10s; }

void Progress::show(int done) const {
  if (done == 0) return;
  const double left = std::chrono::duration<double>(Clock::now() - start_).count() * (total_ - done) / done;
  const std::string line = fmt::format("{} of {} {}, {:.0f} s left", done, total_, noun_, left);
  std::fputs((terminal_ ? "\r\033[K" + line : line + '\n').c_str(), stderr);
}

}  // namespace clew::shell
