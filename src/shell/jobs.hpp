#pragma once

#include <functional>
#include <string>

namespace clew::shell {

/// The number of threads to use when the user names none.
int defaultJobs();

/// Calls `work` with each index below `count`, on `threads` threads, with progress on standard error.
/// Ctrl-C, SIGTERM and SIGHUP let the pieces under way finish, and start no more. The result is the exit
/// code: 0, or 128 plus that signal. An exception from `work` stops the rest, and is thrown again here.
int runJobs(int count, int threads, const std::string& noun, const std::function<void(int)>& work);

/// Makes runJobs start no more pieces, as a signal does, but with the exit code 0.
void stopJobs();

/// Runs one piece of work on this thread, with the same signals and the same exit code.
int runInterruptibly(const std::function<void()>& work);

/// Whether runJobs is stopping. A long piece of work can check this to give up early.
bool interrupted();
/// Whether runJobs is stopping for SIGTERM or SIGHUP, after which nobody waits for a long piece to finish.
bool terminated();

}  // namespace clew::shell
