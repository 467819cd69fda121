// Champion outside a plain duel: among Experts, and on a slow line.
// Usage: cycles_company [ROUNDS [POSITIONS_A_MOVE [SEED]]]

#include <fmt/format.h>

#include "fields.hpp"
#include "games/cycles/engine/champion.hpp"
#include "games/cycles/engine/duel.hpp"
#include "games/cycles/engine/levels.hpp"
#include "games/cycles/rules/rules.hpp"
#include "net/client/forecast.hpp"

namespace clew::cycles {
namespace {

constexpr int kOpeningMoves = 3;
/// The rival on a slow line is a Champion that sees everything, and searches this many positions.
constexpr int64_t kRivalsNodes = 30;

struct Trial {
  int rounds = 0;
  int64_t nodes = 0;
  uint64_t seed = 0;
};

/// Plays each round with `play`, which gives it as it ended and Champion's side.
template <class Play>
void report(const std::string& name, const Trial& trial, Play play) {
  int wins = 0;
  int draws = 0;
  for (int index = 0; index < trial.rounds; ++index) {
    const Duel ended = play(static_cast<size_t>(index));
    wins += ended.round.winner() == ended.side ? 1 : 0;
    draws += ended.round.over() && !ended.round.winner() ? 1 : 0;
  }
  fmt::print("{:<52} won {:5.1f}%, drew {:4.1f}%\n", name, 100.0 * wins / trial.rounds,
             100.0 * draws / trial.rounds);
}

Duel amongExperts(size_t riders, size_t index, const Trial& trial) {
  core::Random random(trial.seed + index);
  const Side own = index % riders;
  Round round = start({.riders = riders}).opening;
  Champion champion;
  while (!round.over() && round.rides(own)) {
    Moves moves{};
    for (const Side side : round.sides()) {
      if (round.ticks < kOpeningMoves) {
        moves[side] = randomMove(round, side, random);
      } else if (side == own) {
        const Duel duel = duelOf(round, side);
        moves[side] = champion.choose(duel.round, duel.side, {random.next()}, Budget(trial.nodes));
      } else if (round.rides(side)) {
        moves[side] = chooseMove(Level::Expert, round, side, random);
      }
    }
    tick(round, moves);
  }
  return {std::move(round), own};
}

/// Champion sees the round as a room's client does, with `unseen` ticks not sealed yet.
Duel onSlowLine(int unseen, bool hedges, size_t index, const Trial& trial) {
  core::Random random(trial.seed + index / 2);
  const Side own = index % 2;
  std::vector<Round> past{randomRound(random, 14, 24)};
  Champion champion;
  Champion rival;
  while (!past.back().over()) {
    Round round = past.back();
    const Round& sealed = past[past.size() - std::min(past.size(), static_cast<size_t>(unseen) + 1)];
    net::TurnQueue turns;
    const std::vector<Cell>& trail = round.bikes[own].trail;
    for (int tick = sealed.ticks; tick < round.ticks; ++tick)
      turns.push(tick + 1, wayBetween(at(trail, tick), at(trail, tick + 1)));
    const Round view = net::forecast(sealed, round.ticks, own, turns).round;
    const std::optional<Direction> hedged =
        hedges ? champion.hedge(view, own, round.ticks - sealed.ticks, Budget(trial.nodes)) : std::nullopt;
    Moves moves{};
    moves[own] = hedged ? *hedged : champion.choose(view, own, {random.next()}, Budget(trial.nodes));
    moves[rivalOf(own)] = rival.choose(round, rivalOf(own), {random.next()}, Budget(kRivalsNodes));
    tick(round, moves);
    past.push_back(std::move(round));
  }
  return {past.back(), own};
}

void measure(const Trial& trial) {
  for (const size_t riders : {3U, 4U}) {
    report(fmt::format("against {} Experts on the classic field", riders - 1), trial,
           [&](size_t index) { return amongExperts(riders, index, trial); });
  }
  for (const int unseen : {0, 1, 2, 4}) {
    for (const bool hedges : {false, true}) {
      if (hedges && unseen == 0) continue;
      report(fmt::format("{} ticks unseen, {}", unseen,
                         hedges ? "weighing the rival's ways" : "guessing straight on"),
             trial, [&](size_t index) { return onSlowLine(unseen, hedges, index, trial); });
    }
  }
}

}  // namespace
}  // namespace clew::cycles

int main(int argc, char** argv) try {
  const auto number = [&](int index, int fallback) {
    return index < argc ? std::stoi(argv[index]) : fallback;
  };
  clew::cycles::measure({number(1, 200), number(2, 2000), static_cast<uint64_t>(number(3, 5001))});
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
