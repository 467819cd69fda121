#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/cycles/engine/evaluation/network.hpp"

namespace clew::cycles {

struct Sample {
  Inputs inputs;
  /// Blue's chance.
  float label = 0;
};

/// Plays a game on a random field, with this many nodes for each move, and labels each of its positions.
std::vector<Sample> playGame(const Network& network, int nodes, core::Random& random);

}  // namespace clew::cycles
