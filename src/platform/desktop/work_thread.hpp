#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <variant>

#include "play/work/background.hpp"

namespace clew::desktop {

/// Runs the games' engines on one thread, which sleeps while there is no work.
class WorkThread final : public play::Background {
 public:
  /// Both are called on that thread. `dataOf` gives the data of a game's engine.
  WorkThread(std::function<void()> onReply, std::function<std::string(std::string_view)> dataOf);
  ~WorkThread() override;

  void start(play::WorkRequest request) override { post(std::move(request)); }
  void cancel(uint32_t id) override { post(id); }
  std::vector<play::WorkReply> takeReplies() override;

 private:
  /// A request, or the id of one to cancel.
  using Order = std::variant<play::WorkRequest, uint32_t>;

  void post(Order order);
  void run();

  std::function<void()> onReply_;
  std::function<std::string(std::string_view)> dataOf_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::vector<Order> orders_;
  std::vector<play::WorkReply> replies_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace clew::desktop
