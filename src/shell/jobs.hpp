#pragma once

#include <functional>
#include <string>

namespace clew::shell {

/// The number of threads to use when the user names none.
int defaultJobs();

/// Calls `work` with each index below `count`, on `threads` threads, with progress on standard error.
/// Ctrl-C lets the pieces under way finish and starts no more; the result is then false.
/// An exception from `work` stops the rest, and is thrown again here.
bool runJobs(int count, int threads, const std::string& noun, const std::function<void(int)>& work);

/// For a long piece of work, to give up early: runJobs is stopping.
bool interrupted();

}  // namespace clew::shell
