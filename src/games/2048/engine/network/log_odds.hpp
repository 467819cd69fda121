#pragma once

#include "games/2048/engine/risk.hpp"

namespace clew::twenty48 {

/// Log odds and the networks' weights are in fixed point, where this stands for 1.
constexpr int kLogOddsUnit = 1024;
/// Log odds beyond plus or minus this are not told apart.
constexpr int kWidestLogOdds = 14 * kLogOddsUnit;

/// The logistic function, with no floating point.
Risk riskOfLogOdds(int logOdds);
/// Its inverse.
int logOddsOf(Risk risk);

}  // namespace clew::twenty48
