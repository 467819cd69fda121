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

#include "shell/progress.hpp"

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

}  // namespace

int defaultJobs() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

int runInterruptibly(const std::function<void()>& work) {
  stopping = false;
  stopSignal = 0;
  const std::array guards{StopOn(SIGINT), StopOn(SIGTERM), StopOn(SIGHUP)};
  work();
  return stopSignal == 0 ? 0 : 128 + stopSignal;
}

int runJobs(int count, int threads, const std::string& noun, const std::function<void(int)>& work) {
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
  return runInterruptibly([&] {
    std::vector<std::future<void>> workers(static_cast<size_t>(std::min(threads, count)));
    for (auto& worker : workers) worker = std::async(std::launch::async, takeTurns);
    for (auto& worker : workers) {
      while (worker.wait_for(progress.interval()) != std::future_status::ready) progress.show(done);
      worker.get();
    }
  });
}

void stopJobs() { stopping = true; }

bool interrupted() { return stopping; }

bool terminated() { return stopSignal == SIGTERM || stopSignal == SIGHUP; }

}  // namespace clew::shell
