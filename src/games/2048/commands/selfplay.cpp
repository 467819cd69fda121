#include "games/2048/commands/selfplay.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <numeric>

#include "games/2048/commands/paced_search.hpp"
#include "shell/jobs.hpp"

namespace clew::twenty48 {
namespace {

/// Student's t for a 95% interval, as a series about the normal distribution's value. The series is within 1%
/// from 4 degrees of freedom up.
double studentT(double freedom) {
  constexpr std::array kFew{12.706, 4.303, 3.182};
  if (freedom <= kFew.size()) return kFew[static_cast<size_t>(freedom) - 1];
  return 1.96 + (2.372 + (2.823 + 2.556 / freedom) / freedom) / freedom;
}

core::Direction anyLegalMove(const Advice& advice, core::Random& random) {
  for (;;) {
    if (const auto move = static_cast<core::Direction>(random.below(4)); advice.riskOf(move)) return move;
  }
}

}  // namespace

record::Playthrough playGame(const SelfPlay& play, int index) {
  const uint64_t first = core::Random(play.seed, core::Stream::Seeds).next();
  record::Playthrough game(kRules, writeSetup({play.size}), first + static_cast<uint64_t>(index), 0);
  game.markHelp({record::Help::Autoplay});
  PacedSearch search(play.networks, play.effort);
  core::Random random(first + static_cast<uint64_t>(index), core::Stream::FirstPlayer);
  while (!shell::terminated()) {
    const Advice& advice = search.advise(record::as<State>(game.game()).state().board);
    if (!advice.best) return game;
    const bool slips = random.below(100) < play.randomPercent;
    const core::Direction move = slips ? anyLegalMove(advice, random) : *advice.best;
    if (!game.play(static_cast<record::Input>(move), 0)) return game;
  }
  return game;
}

shell::Report sharesOf(const std::map<Rank, double>& shares, bool asJson) {
  shell::Report report = asJson ? shell::Report::object() : shell::Report::array();
  for (const auto& [rank, share] : shares) {
    if (asJson) {
      report[std::to_string(valueOf(rank))] = share;
    } else {
      report.push_back({{"tile", valueOf(rank)}, {"reached", fmt::format("{:.1f}%", 100 * share)}});
    }
  }
  return report;
}

void Results::add(const State& last, std::chrono::nanoseconds cpu) {
  scores_.push_back(last.score);
  ++largest_[largest(last.board)];
  moves_ += last.moves;
  cpu_ += cpu;
}

double Results::meanScore() const {
  return static_cast<double>(std::accumulate(scores_.begin(), scores_.end(), int64_t{0})) /
         std::max(1, games());
}

std::optional<double> Results::margin() const {
  if (games() < 2) return std::nullopt;
  const double mean = meanScore();
  double squares = 0;
  for (const int64_t score : scores_) squares += std::pow(static_cast<double>(score) - mean, 2);
  return studentT(games() - 1) * std::sqrt(squares / (games() - 1) / games());
}

std::map<Rank, double> Results::reached() const {
  std::map<Rank, double> shares;
  for (const auto& [highest, count] : largest_) {
    for (Rank rank = largest_.begin()->first; rank <= highest; ++rank) shares[rank] += count;
  }
  for (auto& [rank, share] : shares) share /= games();
  return shares;
}

double Results::movesPerGame() const { return static_cast<double>(moves_) / std::max(1, games()); }

double Results::millisecondsPerMove() const {
  return std::chrono::duration<double, std::milli>(cpu_).count() /
         static_cast<double>(std::max<int64_t>(1, moves_));
}

}  // namespace clew::twenty48
