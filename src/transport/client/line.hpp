#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <utility>

#include "play/network.hpp"

namespace clew::transport {

/// What a socket's user and the network's thread share.
class Line {
 public:
  using State = play::Socket::State;

  explicit Line(std::function<void()> onNews) : onNews_(std::move(onNews)) {}

  State state() const {
    return locked([this] { return state_; });
  }
  std::string fault() const {
    return locked([this] { return fault_; });
  }
  std::vector<std::string> takeIncoming() {
    return locked([this] { return std::exchange(incoming_, {}); });
  }

  void deliver(std::string text) {
    const size_t waiting = locked([&] {
      incoming_.push_back(std::move(text));
      return incoming_.size();
    });
    if (waiting == 1) onNews_();
  }

  void enter(State state, std::string fault = {}) {
    locked([&] {
      state_ = state;
      fault_ = std::move(fault);
    });
    onNews_();
  }

  void end(std::string fault) {
    enter(state() == State::Open ? State::Closed : State::Failed, std::move(fault));
  }

  // Only the network's thread uses these.
  std::vector<std::string> outgoing;
  bool released = false;
  /// Tells the work under way that one of those two has changed.
  std::function<void()> nudge = [] {};

 private:
  template <class Work>
  std::invoke_result_t<Work> locked(const Work& work) const {
    const std::lock_guard lock(mutex_);
    return work();
  }

  std::function<void()> onNews_;
  mutable std::mutex mutex_;
  State state_ = State::Connecting;
  std::string fault_;
  std::vector<std::string> incoming_;
};

}  // namespace clew::transport
