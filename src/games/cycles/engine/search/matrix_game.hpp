#pragma once

#include <vector>

namespace clew::cycles {

/// What the row player gains for each pair of choices, made at once; the column player loses it.
using Payoffs = std::vector<std::vector<double>>;

/// How often to play each row, so that no column holds the row player below the game's value.
std::vector<double> equilibrium(const Payoffs& payoffs);

}  // namespace clew::cycles
