#pragma once

#include <algorithm>

#include "net/protocol/messages.hpp"

namespace clew::net {

/// A token bucket. It allows a burst, and after that one token in each period.
class RateLimit {
 public:
  RateLimit(Millis period, int burst) : period_(period), burst_(burst) {}

  /// Takes the tokens if they are there.
  bool allow(Millis now, int tokens = 1) {
    const Millis full = std::max(fullAt_, now) + tokens * period_;
    if (full > now + burst_ * period_) return false;
    fullAt_ = full;
    return true;
  }

  bool isFull(Millis now) const { return fullAt_ <= now; }

 private:
  Millis period_;
  int burst_;
  Millis fullAt_ = 0;
};

}  // namespace clew::net
