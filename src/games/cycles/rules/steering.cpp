#include "games/cycles/rules/steering.hpp"

namespace clew::cycles {

void Steering::press(core::Direction direction) {
  if (!moving_) {
    if (anyFirstMove_ || direction != core::opposite(heading_)) waiting_ = {direction};
    return;
  }
  const bool isTurn = direction != intended() && direction != core::opposite(intended());
  if (isTurn && waiting_.size() < 2) waiting_.push_back(direction);
}

core::Direction Steering::next() {
  moving_ = true;
  if (!waiting_.empty()) {
    heading_ = waiting_.front();
    waiting_.erase(waiting_.begin());
  }
  return heading_;
}

}  // namespace clew::cycles
