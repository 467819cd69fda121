#include "net/protocol/turn_queue.hpp"

namespace clew::net {

void TurnQueue::push(int tick, core::Direction direction) {
  if (tick <= lastTick_) return;
  lastTick_ = tick;
  entries_.push_back({tick, direction});
}

TurnQueue::Taken TurnQueue::take(const cycles::Round& round, Side side) {
  // A turn that is older than this was meant for a place that the bike has long left.
  constexpr int kMostLate = 8;
  const int tick = round.ticks + 1;
  const core::Direction heading = round.bikes[side].heading;
  Taken taken{heading};
  auto next = entries_.begin();
  for (; next != entries_.end() && next->tick <= tick && taken.direction == heading; ++next) {
    const bool isTurn =
        next->direction != heading && (round.mayTurnBack() || next->direction != core::opposite(heading));
    if (isTurn && next->tick >= tick - kMostLate) taken = {next->direction, next->tick < tick};
  }
  entries_.erase(entries_.begin(), next);
  return taken;
}

}  // namespace clew::net
