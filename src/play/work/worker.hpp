#pragma once

#include <functional>
#include <list>
#include <map>

#include "play/work/background.hpp"
#include "play/work/job.hpp"

namespace clew::play {

/// The far side of a Background: it holds the games' engines, and gives their jobs a slice each in turn.
class Worker {
 public:
  using MakeEngine = std::unique_ptr<Engine> (*)(std::string_view game);
  static constexpr std::chrono::milliseconds kSlice{10};

  explicit Worker(MakeEngine makeEngine) : makeEngine_(makeEngine) {}

  /// Any request but one for data.
  void start(const WorkRequest& request);
  /// Answers a request for data, with what the platform has found.
  void supply(const WorkRequest& request, std::string data);
  void cancel(uint32_t id);
  bool busy() const { return !jobs_.empty(); }
  /// Runs one slice, while it is busy. Gives nothing when there is no news.
  std::optional<WorkReply> advance();

 private:
  void add(const WorkRequest& request, const std::function<std::unique_ptr<Job>(Engine&)>& make);

  struct Running {
    uint32_t id = 0;
    std::unique_ptr<Job> job;
  };

  MakeEngine makeEngine_;
  std::map<std::string, std::unique_ptr<Engine>> engines_;
  std::list<Running> jobs_;
};

}  // namespace clew::play
