#include "games/cycles/commands/tally.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/bytes.hpp"
#include "games/cycles/commands/match.hpp"

namespace clew::cycles {
namespace {

/// Bounds the memory of a very long match. Later games are still compared with these.
constexpr size_t kMostGamesKept = 4'000'000;

uint64_t hashOfGame(const Round& round, Side sideOfA) {
  core::ByteWriter writer;
  writer.number(sideOfA).integer(round.ticks).integer(round.field.width()).text(round.field.bytes());
  for (const Bike& bike : round.bikes) {
    writer.number(static_cast<uint64_t>(bike.crash));
    for (const Cell cell : bike.trail) writer.integer(cell.x).integer(cell.y);
  }
  return writer.hash();
}

double eloOf(double score) { return 400 * std::log10(score / (1 - score)); }

/// Wilson's score interval, which stays between 0 and 1 however few the samples are.
Elo wilsonInterval(double score, double samples) {
  const double weight = 1.96 * 1.96 / samples;
  const double middle = score + weight / 2;
  const double margin = std::sqrt(weight * score * (1 - score) + weight * weight / 4);
  return {eloOf((middle - margin) / (1 + weight)), eloOf(score), eloOf((middle + margin) / (1 + weight))};
}

}  // namespace

void Tally::add(const Round& round, int index) {
  ticks += round.ticks;
  const uint64_t game = hashOfGame(round, sideOfA(index));
  if (games_.contains(game)) ++repeats;
  if (games_.size() < kMostGamesKept) games_.insert(game);
  const int halves = !round.winner() ? 1 : round.winner() == sideOfA(index) ? 2 : 0;
  ++(halves == 2 ? wins : halves == 1 ? draws : losses);
  if (const auto partner = waiting_.extract(index / 2)) {
    ++pairs_[static_cast<size_t>(halves) + static_cast<size_t>(partner.mapped())];
  } else {
    waiting_[index / 2] = halves;
  }
}

/// The variance of the pairs' scores, as a share of what it would be if each pair were won or lost whole.
double Tally::spread() const {
  double mean = 0;
  double meanSquare = 0;
  const int pairs = std::accumulate(pairs_.begin(), pairs_.end(), 0);
  if (pairs == 0) return 1;
  for (size_t halves = 0; halves < pairs_.size(); ++halves) {
    const double share = static_cast<double>(halves) / 4;
    mean += share * pairs_[halves] / pairs;
    meanSquare += share * share * pairs_[halves] / pairs;
  }
  return mean > 0 && mean < 1 ? (meanSquare - mean * mean) / (mean * (1 - mean)) : 1;
}

std::optional<Elo> Tally::elo() const {
  if (rounds() == 0) return std::nullopt;
  // The two rounds of a pair share an opening, so they count as one sample.
  const double pairs = std::max(1.0, (rounds() - repeats) / 2.0);
  // Two imaginary pairs with the widest spread are added, so that a few equal results do not look certain.
  const double samples = pairs * (pairs + 2) / (pairs * spread() + 2);
  // A clean sweep counts as half a point short of one, so that the figure stays finite.
  const double halfPoint = 0.25 / pairs;
  return wilsonInterval(std::clamp(score(), halfPoint, 1 - halfPoint), samples);
}

}  // namespace clew::cycles
