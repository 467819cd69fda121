#pragma once

#include <string_view>

#include "games/cycles/commands/statistics/tally.hpp"

namespace clew::cycles {

/// The sequential probability ratio test of whether A's advantage is `elo1` rather than `elo0`. Where the
/// truth is at or beyond one of the two, it chooses the other one at most 5% of the time.
struct Sprt {
  enum class Verdict : uint8_t { Open, Accepted, Rejected };

  /// Reads "ELO0,ELO1". Throws core::Error on other text.
  static Sprt parse(std::string_view text);
  /// The log-likelihood ratio at which it accepts. It rejects at the negative of this.
  static double bound();

  double logLikelihoodRatio(const Pentanomial& pairs) const;
  Verdict verdict(const Pentanomial& pairs) const;

  double elo0 = 0;
  double elo1 = 0;
};

std::string_view nameOf(Sprt::Verdict verdict);

}  // namespace clew::cycles
