#pragma once

#include <chrono>
#include <cstdint>

namespace clew::cycles {

/// How much a search may do: a number of positions, which is repeatable, or a time.
class Budget {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr int64_t kUnlimited = INT64_MAX / 2;

  explicit Budget(int64_t nodes) : limit_(nodes) {}
  explicit Budget(Clock::duration time) : deadline_(Clock::now() + time) {}

  /// Counts one position, on a board of this many words. Returns false once the budget has run out.
  bool spend(int words) {
    ++nodes_;
    // The clock is read about every 30 microseconds, whatever the size of the field.
    unchecked_ += words;
    if (unchecked_ >= 256 && deadline_ != Clock::time_point::max()) {
      unchecked_ = 0;
      if (Clock::now() >= deadline_) limit_ = 0;
    }
    return !spent();
  }

  bool spent() const { return nodes_ > limit_; }
  int64_t nodes() const { return nodes_; }

 private:
  int64_t nodes_ = 0;
  int64_t limit_ = kUnlimited;
  int unchecked_ = 0;
  Clock::time_point deadline_ = Clock::time_point::max();
};

}  // namespace clew::cycles
