#pragma once

#include "core/message.hpp"
#include "games/2048/engine/search/search.hpp"

namespace clew::twenty48 {

/// A calibration is a broken line from a search's log odds to the true ones. These are the search's log odds
/// at its corners, in hundredths.
inline constexpr std::array kCalibrationKnots{-1400, -400, -200, -100, -50, 0, 50, 100, 200, 400, 1400};

/// The chance that the game ends within kHorizon moves if the engine plays on, from a risk that a search with
/// the network has found. The network learnt its risks from play with no search, which loses more often.
Risk chanceToLose(Risk risk, int size);

/// Whether no move's chance to lose is large enough to show in a hint's figures.
bool allAreSafe(const Advice& advice, int size);

/// A share of kLost in thousandths.
int32_t perMille(int64_t risk);
/// Thousandths as a percentage, with a decimal within ten points of either end.
core::Message percentage(int32_t thousandths);

}  // namespace clew::twenty48
