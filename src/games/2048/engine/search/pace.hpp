#pragma once

#include "games/2048/engine/search/search.hpp"

namespace clew::twenty48 {

/// Time management: shares a game's budget among its moves, given the mean cost of a move in nodes or any
/// unit of time. It saves on safe and forced moves, and spends in danger.
class Pace {
 public:
  explicit Pace(int64_t mean) : mean_(mean), saved_(mean) {}

  /// Whether to start a deeper search, when `spent` has already gone on this move.
  bool wantsDeeper(const Advice& advice, int64_t spent) const;
  /// Searches a little more. False once the move has had its share. `spent` gives what it has cost so far.
  bool think(Search& search, const std::function<int64_t()>& spent) const;
  void endMove(int64_t spent) { saved_ += mean_ - spent; }

 private:
  int64_t mean_;
  int64_t saved_;
};

}  // namespace clew::twenty48
