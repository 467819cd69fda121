#pragma once

#include "core/job.hpp"
#include "games/cycles/engine/manner.hpp"
#include "games/cycles/rules/round.hpp"

namespace clew::cycles {

/// Asks for Champion's move. It holds the field and no more, so pending keys cannot leak into it.
std::string moveRequest(const Round& round, Side side, const Manner& manner, std::chrono::milliseconds time);
/// Asks for the longest fill by blue, alone.
std::string fillRequest(const Round& round, std::chrono::milliseconds time);

/// The reply to either.
struct Advice {
  static Advice parse(std::string_view reply);

  /// The next move, and for a bike that is alone the rest of its plan.
  std::vector<Direction> moves;
  /// No fill is longer.
  bool proven = false;
};

std::unique_ptr<core::Engine> makeEngine();

}  // namespace clew::cycles
