#include "games/cycles/engine/search/search.hpp"

#include <algorithm>

namespace clew::cycles {
namespace {

using Window = Search::Window;

/// On a cut field, an estimate past this is not worth the solver's time.
constexpr Value kClear = 6 * kValueUnit;
/// From this depth, all but the first move are tried a tick shallower first. That gains about two ticks of
/// depth.
constexpr int kReducedFrom = 3;
/// Futility pruning: within this depth of the horizon, a position is not searched if its estimate misses the
/// window by kSwing for each tick left.
constexpr int kPrunedWithin = 3;
constexpr Value kSwing = 48;

bool decides(const SearchEntry& entry, Window window) {
  return entry.bound == SearchEntry::Bound::Exact ||
         (entry.bound == SearchEntry::Bound::AtLeast ? entry.value >= window.beta
                                                     : entry.value <= window.alpha);
}

/// What it is worth to pass through a position with this estimate. A rival under pressure goes wrong more
/// often, so of two lines that best play would draw, the one that looks better on the way is preferred.
Value pressureOf(Value estimate) { return std::clamp(estimate, -200, 400) / 16; }

/// Adds a bonus to the value that `search` finds, and moves the window to match. A proof stays as it is.
template <class Find>
Value withBonus(Value bonus, Window window, Find search) {
  const auto without = [bonus](Value bound) { return std::abs(bound) > kSurest ? bound : bound - bonus; };
  const Value value = search(Window{without(window.alpha), without(window.beta)});
  return std::abs(value) > kSurest ? value : std::clamp(value + bonus, -kSurest, kSurest);
}

}  // namespace

Value Search::afterTick(int move, int reply, int depth, Window window, Budget& budget) {
  if (tree_.collide(move, reply)) return tree_.outcome(0);
  const Tree::Tick tick(tree_, move, reply);
  return position(depth - 1, window, budget);
}

Value Search::afterMove(int move, int& reply, int depth, Window window, Budget& budget) {
  const Value alpha = window.alpha;
  Value beta = window.beta;
  Value worst = kInfinite;
  for (const int way : tree_.choices(1, reply)) {
    // A later reply must first show, in a narrow window and a shallower search, that it may be worse.
    const bool later = worst != kInfinite;
    const bool reduce = later && depth >= kReducedFrom;
    Value value = -kInfinite;
    if (reduce || (later && beta - alpha > 1))
      value = afterTick(move, way, depth - (reduce ? 1 : 0), {beta - 1, beta}, budget);
    if (value < beta) value = afterTick(move, way, depth, {alpha, beta}, budget);
    if (budget.spent()) return 0;
    if (value >= worst) continue;
    worst = value;
    if (value < beta) reply = way;
    beta = std::min(beta, value);
    if (value <= alpha) {
      tree_.reward(1, way, depth);
      break;
    }
  }
  return worst;
}

Value Search::expand(SearchEntry& entry, int depth, Window window, Budget& budget) {
  auto [alpha, beta] = window;
  const bool searched = entry.depth > 0;
  int reply = searched ? entry.moves >> 2 : -1;
  const Choices moves = tree_.choices(0, searched ? entry.moves & 3 : -1);
  Value best = -kInfinite;
  entry.bound = SearchEntry::Bound::AtMost;
  for (const int way : moves) {
    const bool later = best != -kInfinite;
    const bool reduce = later && depth >= kReducedFrom;
    Value value = kInfinite;
    if (reduce || (later && beta - alpha > 1))
      value = afterMove(way, reply, depth - (reduce ? 1 : 0), {alpha, alpha + 1}, budget);
    if (value > alpha) value = afterMove(way, reply, depth, {alpha, beta}, budget);
    if (budget.spent()) return 0;
    if (!later || value > alpha) entry.moves = static_cast<uint8_t>(way | (reply & 3) << 2) & 15U;
    best = std::max(best, value);
    if (value <= alpha) continue;
    alpha = value;
    entry.bound = value >= beta ? SearchEntry::Bound::AtLeast : SearchEntry::Bound::Exact;
    if (value >= beta) {
      tree_.reward(0, way, depth);
      break;
    }
  }
  return best;
}

/// Once the field is cut, the longer fill wins.
Value Search::apart(const SearchEntry& entry, int depth, Budget& budget) {
  if (std::abs(entry.estimate) > kClear) return entry.estimate;
  // About what a search of this depth would have cost.
  const int64_t effort = int64_t{12} << std::min(depth, 16);
  const FillEntry own = tree_.fill(0, effort, budget);
  const FillEntry other = tree_.fill(1, effort, budget);
  const int margin = own.most - other.most;
  if ((own.exact || margin < 0) && (other.exact || margin > 0)) return tree_.outcome(margin);
  horizon_ = true;
  return entry.estimate;
}

Value Search::position(int depth, Window window, Budget& budget) {
  SearchEntry entry = tree_.look(budget);
  if (budget.spent()) return 0;
  if (entry.depth >= depth && decides(entry, window)) {
    horizon_ |= entry.depth != SearchEntry::kSettled;
    return entry.value;
  }
  const Value swing = kSwing * depth;
  const bool hopeless = depth <= kPrunedWithin &&
                        (entry.estimate - swing >= window.beta || entry.estimate + swing <= window.alpha);
  if (depth == 0 || (hopeless && !entry.cut)) {
    horizon_ = true;
    return entry.estimate;
  }

  const bool horizonBefore = std::exchange(horizon_, false);
  const Value value = entry.cut
                          ? apart(entry, depth, budget)
                          : withBonus(presses_ ? pressureOf(entry.estimate) : 0, window,
                                      [&](Window inner) { return expand(entry, depth, inner, budget); });
  if (budget.spent()) return 0;
  entry.value = static_cast<int16_t>(value);
  entry.depth = horizon_ ? static_cast<uint8_t>(depth) : SearchEntry::kSettled;
  tree_.remember(entry);
  horizon_ |= horizonBefore;
  return value;
}

}  // namespace clew::cycles
