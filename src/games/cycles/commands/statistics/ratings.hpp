#pragma once

#include <vector>

#include "games/cycles/commands/statistics/tally.hpp"

namespace clew::cycles {

/// The results of player `a` against player `b`.
struct Encounter {
  size_t a = 0;
  size_t b = 0;
  const Tally* tally = nullptr;
};

/// Rates all the players together by the Bradley-Terry model, with a mean of 0. Only the largest group of
/// players that rounds connect is rated, since nothing tells how the others compare with it.
std::vector<std::optional<Elo>> rate(size_t players, std::vector<Encounter> encounters);

}  // namespace clew::cycles
