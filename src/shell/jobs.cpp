#include "shell/jobs.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <future>
#include <thread>
#include <vector>

namespace clew::shell {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

std::atomic<bool> stopping;
std::atomic<int> stopSignal;

void stopFor(int signal) {
  stopSignal = signal;
  stopping = true;
}

/// Turns a signal into `stopping` while it lives.
class StopOn {
 public:
  explicit StopOn(int signal) : signal_(signal), previous_(std::signal(signal, stopFor)) {
    // Under nohup the run is meant to outlast its terminal.
    if (signal == SIGHUP && previous_ == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  ~StopOn() {
    // Shells and `timeout` send these signals twice, and the second must not interrupt the cleanup.
    if (!terminated()) std::signal(signal_, previous_);
  }
  StopOn(const StopOn&) = delete;
  StopOn& operator=(const StopOn&) = delete;

 private:
  int signal_;
  void (*previous_)(int);
};

/// Shows progress as one line that rewrites itself on a terminal, or as an occasional line in a log.
class Progress {
 public:
  Progress(int total, std::string noun) : total_(total), noun_(std::move(noun)) {}
  ~Progress() { std::fputs(terminal_ ? "\r\033[K" : "", stderr); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  Clock::duration interval() const { return terminal_ ? 200ms : 10s; }

  void show(int done) const {
    if (done == 0) return;
    const double left = std::chrono::duration<double>(Clock::now() - start_).count() * (total_ - done) / done;
    const std::string line = fmt::format("{} of {} {}, {:.0f} s left", done, total_, noun_, left);
    std::fputs((terminal_ ? "\r\033[K" + line : line + '\n').c_str(), stderr);
  }

 private:
  int total_;
  std::string noun_;
  bool terminal_ = isatty(STDERR_FILENO) != 0;
  Clock::time_point start_ = Clock::now();
};

}  // namespace

int defaultJobs() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

int runJobs(int count, int threads, const std::string& noun, const std::function<void(int)>& work) {
  stopping = false;
  stopSignal = 0;
  const std::array guards{StopOn(SIGINT), StopOn(SIGTERM), StopOn(SIGHUP)};
  const Progress progress(count, noun);
  std::atomic<int> next = 0;
  std::atomic<int> done = 0;
  const auto takeTurns = [&] {
    try {
      for (int index = next++; index < count && !stopping; index = next++, ++done) work(index);
    } catch (...) {
      stopping = true;
      throw;
    }
  };
  std::vector<std::future<void>> workers(static_cast<size_t>(std::min(threads, count)));
  for (auto& worker : workers) worker = std::async(std::launch::async, takeTurns);
  for (auto& worker : workers) {
    while (worker.wait_for(progress.interval()) != std::future_status::ready) progress.show(done);
    worker.get();
  }
  return stopSignal == 0 ? 0 : 128 + stopSignal;
}

bool interrupted() { return stopping; }

bool terminated() { return stopSignal == SIGTERM || stopSignal == SIGHUP; }

}  // namespace clew::shell
