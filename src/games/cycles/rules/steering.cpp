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

Steering steeringFor(const Round& round, Side side) {
  // A map may put a wall above a start.
  const bool starting = round.mayTurnBack();
  const std::vector<Direction> safe = safeMoves(round, side);
  return Steering(starting && !safe.empty() ? safe.front() : round.bikes[side].heading, starting);
}

}  // namespace clew::cycles
