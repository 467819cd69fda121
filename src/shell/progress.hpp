#pragma once

#include <chrono>
#include <string>

#include "core/stepwise.hpp"

namespace clew::shell {

/// Shows progress on standard error: as one line that rewrites itself on a terminal, or as an occasional line
/// in a log.
class Progress {
 public:
  using Clock = std::chrono::steady_clock;

  Progress(int total, std::string noun);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// How often it should be shown.
  Clock::duration interval() const;
  void show(int done) const;

 private:
  int total_;
  std::string noun_;
  bool terminal_;
  Clock::time_point start_ = Clock::now();
};

/// Does the work, and shows its progress if it takes a while. `noun` follows "12 of 100".
template <class Result>
Result finishShowing(core::Stepwise<Result>& work, std::string noun) {
  const Progress progress(100, std::move(noun));
  Progress::Clock::time_point shown = Progress::Clock::now();
  for (int percent = 0; (percent = work.advance()) < 100;) {
    if (Progress::Clock::now() < shown + progress.interval()) continue;
    progress.show(percent);
    shown = Progress::Clock::now();
  }
  return work.result();
}

}  // namespace clew::shell
