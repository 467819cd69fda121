#pragma once

#include "games/2048/commands/engine_flags.hpp"
#include "games/2048/engine/search/pace.hpp"

namespace clew::twenty48 {

/// Searches the boards of one game in turn, at a mean effort for each. All the CPU time that its thread uses
/// from its construction on counts against that effort.
class PacedSearch {
 public:
  PacedSearch(std::shared_ptr<const Networks> networks, const Effort& mean);

  const Advice& advise(const Board& board);

 private:
  /// What this move has cost so far.
  int64_t spent() const;

  Search search_;
  Pace pace_;
  bool countsNodes_;
  std::chrono::nanoseconds moveBegan_ = cpuTime();
};

}  // namespace clew::twenty48
