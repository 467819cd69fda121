#pragma once

#include <vector>

#include "net/protocol/messages.hpp"

namespace clew::net {

/// One rider's moves that are not sealed yet. The server seals from it, and the rider predicts from a copy,
/// so both make the same of a move that comes late.
class TurnQueue {
 public:
  /// A move may be this many ticks ahead of the last sealed one.
  static constexpr int kMostAhead = 64;

  struct Taken {
    core::Direction direction;
    /// It is a turn that was meant for an earlier tick.
    bool late = false;
  };

  /// A tick's move cannot be changed, so one that is not later than the last is ignored.
  void push(int tick, core::Direction direction);
  int lastTick() const { return lastTick_; }

  /// The bike's move in the round's next tick: the oldest turn that is due, or else straight on.
  Taken take(const cycles::Round& round, Side side);

 private:
  struct Entry {
    int tick;
    core::Direction direction;
  };

  std::vector<Entry> entries_;
  int lastTick_ = 0;
};

}  // namespace clew::net
