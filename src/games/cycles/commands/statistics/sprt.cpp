#include "games/cycles/commands/statistics/sprt.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::cycles {
namespace {

constexpr double kErrorRate = 0.05;
constexpr double kWidestElo = 1000;
/// Each result counts as having come this often already, so that one not yet seen is not taken as impossible.
constexpr double kPriorPairs = 0.25;

std::optional<double> parseElo(std::string_view text) {
  text = core::trim(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double elo = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), elo);
  const bool whole = failure == std::errc{} && end == text.data() + text.size();
  return whole && std::abs(elo) <= kWidestElo ? std::optional(elo) : std::nullopt;
}

/// The log-likelihood of the pairs, up to a constant, under the likeliest distribution with this mean score.
/// That one divides each result's frequency by 1 + t * (its score - the mean), for the t that keeps their
/// sum 1.
double logLikelihood(const Pentanomial& pairs, double mean) {
  const auto sumOf = [&](auto term) {
    double sum = 0;
    for (size_t halves = 0; halves < pairs.size(); ++halves)
      sum += (pairs[halves] + kPriorPairs) * term(static_cast<double>(halves) / 4 - mean);
    return sum;
  };
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  double t = 0;
  for (int halvings = 0; halvings < 40; ++halvings) {
    t = (low + high) / 2;
    (sumOf([t](double excess) { return excess / (1 + t * excess); }) > 0 ? low : high) = t;
  }
  return -sumOf([t](double excess) { return std::log1p(t * excess); });
}

}  // namespace

Sprt Sprt::parse(std::string_view text) {
  const std::vector<std::string_view> parts = core::split(text, ',');
  const std::optional<double> low = parts.size() == 2 ? parseElo(parts[0]) : std::nullopt;
  const std::optional<double> high = low ? parseElo(parts[1]) : std::nullopt;
  if (low && high && *low < *high) return {*low, *high};
  throw core::Error(
      "--sprt must be two Elo figures from -1000 to 1000, the lower first, such as 0,20, not {0}",
      core::quote(text));
}

double Sprt::bound() { return std::log((1 - kErrorRate) / kErrorRate); }

double Sprt::logLikelihoodRatio(const Pentanomial& pairs) const {
  // The prior alone favours the figure that is nearer to 0, which must not count as evidence.
  const auto evidenceFor = [&](double elo) {
    return logLikelihood(pairs, scoreOfElo(elo)) - logLikelihood({}, scoreOfElo(elo));
  };
  return evidenceFor(elo1) - evidenceFor(elo0);
}

Sprt::Verdict Sprt::verdict(const Pentanomial& pairs) const {
  const double ratio = logLikelihoodRatio(pairs);
  return ratio >= bound() ? Verdict::Accepted : ratio <= -bound() ? Verdict::Rejected : Verdict::Open;
}

std::string_view nameOf(Sprt::Verdict verdict) {
  return std::array{"open", "accepted", "rejected"}[static_cast<size_t>(verdict)];
}

}  // namespace clew::cycles
