#pragma once

#include "net/protocol/turn_queue.hpp"

namespace clew::net {

/// A round as it will probably stand a few ticks after the last sealed one.
struct Forecast {
  cycles::Round round;
  /// For each side, how many cells at the end of its trail are not sealed.
  std::array<size_t, cycles::kMostRiders> unsure{};
};

/// The rider's own bike follows its `turns`, and the others go straight on. No bike crashes: one that meets a
/// wall waits there for the server's word.
Forecast forecast(const cycles::Round& sealed, int tick, std::optional<Side> own, TurnQueue turns);

}  // namespace clew::net
