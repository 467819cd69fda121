#include "games/cycles/engine/search/decision.hpp"

#include <algorithm>

#include "games/cycles/engine/search/matrix_game.hpp"

namespace clew::cycles {
namespace {

constexpr Value kInfinite = Search::kInfinite;
/// Past this a round is as good as decided, and finer values would not change the odds.
constexpr Value kDecided = 5 * kValueUnit;
/// A mix must promise this much more than the safest move does.
constexpr double kLeastGain = 0.02;

/// The payoff that the mix guarantees, whichever column is played.
double guaranteeOf(const std::vector<double>& mix, const Payoffs& payoffs) {
  double least = 1;
  for (size_t column = 0; column < payoffs[0].size(); ++column) {
    double gain = 0;
    for (size_t row = 0; row < mix.size(); ++row) gain += mix[row] * payoffs[row][column];
    least = std::min(least, gain);
  }
  return least;
}

}  // namespace

Decision::Decision(const Round& round, Side side, Memory& memory, const SearchOptions& options, Value noise,
                   core::Random& random)
    : search_(round, side, memory, options),
      guessing_(stepsApart(round.bikes[kBlue].head(), round.bikes[kRed].head()) <= 2),
      roll_(random.below(1000) / 1000.0) {
  for (Value& value : noises_) value = random.below(noise + 1);
}

void Decision::chooseSafest(Budget& budget) {
  Value alpha = -kInfinite;
  for (const int way : search_.tree().choices(0, best_ ? static_cast<int>(*best_) : -1)) {
    const Value noise = at(noises_, way);
    int reply = reply_;
    Value value = kInfinite;
    if (alpha != -kInfinite)
      value = search_.afterMove(way, reply, depth_ + 1, {alpha - noise, alpha - noise + 1}, budget);
    if (value + noise > alpha)
      value = search_.afterMove(way, reply, depth_ + 1, {alpha - noise, kInfinite}, budget);
    if (budget.spent()) return;
    if (value + noise <= alpha) continue;
    alpha = value + noise;
    value_ = value;
    reply_ = reply;
    // When every move loses to best play, keep the one that took longest to refute: it gives the rival the
    // most chances to go wrong.
    if (value > -kWin || !best_) best_ = at(core::kDirections, way);
  }
}

void Decision::chooseByChance(Budget& budget) {
  // The moves are sorted, so that the same roll picks the same move at every depth.
  Choices moves = search_.tree().choices(0);
  std::sort(moves.ways.begin(),
            moves.ways.begin() + static_cast<ptrdiff_t>(std::min(moves.count, moves.ways.size())));
  const Choices replies = search_.tree().choices(1);
  if (moves.count < 2 || replies.count < 2) return;
  Payoffs payoffs;
  for (const int move : moves) {
    payoffs.emplace_back();
    for (const int reply : replies) {
      payoffs.back().push_back(
          chanceOf(search_.afterTick(move, reply, depth_, {-kDecided, kDecided}, budget)));
    }
  }
  if (budget.spent()) return;
  const std::vector<double> mix = equilibrium(payoffs);
  std::vector<double> safest;
  for (const int move : moves) safest.push_back(at(core::kDirections, move) == best_ ? 1 : 0);
  mixed_.reset();
  if (guaranteeOf(mix, payoffs) < guaranteeOf(safest, payoffs) + kLeastGain) return;
  size_t row = 0;
  for (double sum = mix[0]; sum <= roll_ && row + 1 < mix.size();) sum += mix[++row];
  mixed_ = at(core::kDirections, moves.ways[row]);
}

bool Decision::deepen(Budget& budget, int deepest) {
  while (!finished_ && depth_ < deepest) {
    search_.takeHorizon();
    chooseSafest(budget);
    if (budget.spent()) return false;
    ++depth_;
    const bool settled = !search_.takeHorizon() || value_ > kWin;
    if (guessing_ && value_ < kDecided) {
      chooseByChance(budget);
    } else {
      mixed_.reset();
    }
    finished_ = settled && !budget.spent();
  }
  return true;
}

}  // namespace clew::cycles
