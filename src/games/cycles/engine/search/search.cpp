#include "games/cycles/engine/search/search.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace clew::cycles {
namespace {

/// The depth of an entry that no deeper search would change.
constexpr uint8_t kSettled = 255;
/// On a cut field, an estimate past this is not worth the solver's time.
constexpr Value kClear = 6 * kValueUnit;
constexpr Value kLatestDraw = 48;
/// From this depth, all but the first move are tried a tick shallower first. That gains about two ticks of
/// depth.
constexpr int kReducedFrom = 3;
/// Futility pruning: within this depth of the horizon, a position is not searched if its estimate misses the
/// window by kSwing for each tick left.
constexpr int kPrunedWithin = 3;
constexpr Value kSwing = 48;

bool decides(const SearchEntry& entry, Value alpha, Value beta) {
  return entry.bound == SearchEntry::Bound::Exact ||
         (entry.bound == SearchEntry::Bound::AtLeast ? entry.value >= beta : entry.value <= alpha);
}

/// After the first tick the bike's own trail bars the way back, so the heading is not needed.
int barredWay(const Round& round, Side side) {
  return round.ticks > 0 || round.mayTurnBack() ? -1
                                                : static_cast<int>(core::opposite(round.bikes[side].heading));
}

}  // namespace

Search::Search(const Round& round, Side side, Memory& memory, const SearchOptions& options)
    : board_(round.field, {round.bikes[side].head(), round.bikes[rivalOf(side)].head()}, *options.set),
      solver_(board_, evaluator_, memory.fills),
      table_(memory.positions),
      options_(options),
      heads_{board_.spotOf(round.bikes[side].head()), board_.spotOf(round.bikes[rivalOf(side)].head())},
      barred_{barredWay(round, side), barredWay(round, rivalOf(side))},
      keys_(board_.spots()),
      history_(board_.spots()),
      key_(core::Random(static_cast<uint64_t>(options.contempt), core::Stream::Seeds).next()) {
  // Keys belong to cells, not to spots, so that entries outlast a change of the board's crop.
  const auto keysOf = [](Cell cell) {
    core::Random random(static_cast<uint64_t>(cell.x | cell.y << 8));
    return Keys{random.next(), {random.next(), random.next()}};
  };
  for (const Spot spot : board_.list(board_.free)) at(keys_, spot) = keysOf(board_.cellOf(spot));
  for (Cell cell; cell.y < round.field.height(); ++cell.y) {
    for (cell.x = 0; cell.x < round.field.width(); ++cell.x) {
      if (round.field.isFree(cell)) key_ ^= keysOf(cell).wall;
    }
  }
}

Value Search::outcome(int margin) const {
  // A later draw is better, since it gives the rival more chances to go wrong.
  if (margin == 0) return std::min(2 * ply_, kLatestDraw);
  return margin + (margin > 0 ? kWin : -kWin);
}

Search::Choices Search::choices(Side side, int first) const {
  Choices found;
  std::array<int, 4> ranks{};
  for (int way = 0; way < 4; ++way) {
    if (!board_.free.has(heads_[side] + at(board_.steps(), way))) continue;
    if (ply_ == 0 && way == barred_[side]) continue;
    const int rank = way == first ? INT32_MAX : at(at(history_, heads_[side])[side], way);
    size_t place = found.count++;
    for (; place > 0 && ranks[place - 1] < rank; --place) {
      ranks[place] = ranks[place - 1];
      found.ways[place] = found.ways[place - 1];
    }
    ranks[place] = rank;
    found.ways[place] = way;
  }
  return found;
}

void Search::reward(Side side, int way, int depth) {
  std::array<int, 4>& scores = at(history_, heads_[side])[side];
  for (int& score : scores) score -= score / 8;
  at(scores, way) += 16 * depth;
}

Value Search::afterTick(int move, int reply, int depth, Value alpha, Value beta, Budget& budget) {
  const std::array<Spot, 2> before = heads_;
  const std::array<Spot, 2> next{heads_[0] + at(board_.steps(), move), heads_[1] + at(board_.steps(), reply)};
  if (next[0] == next[1]) return outcome(0);
  const uint64_t walls = at(keys_, next[0]).wall ^ at(keys_, next[1]).wall;
  for (const Spot spot : next) board_.free.remove(spot);
  heads_ = next;
  key_ ^= walls;
  ++ply_;
  const Value value = position(depth - 1, alpha, beta, budget);
  --ply_;
  key_ ^= walls;
  heads_ = before;
  for (const Spot spot : next) board_.free.add(spot);
  return value;
}

Value Search::afterMove(int move, int& reply, int depth, Value alpha, Value beta, Budget& budget) {
  Value worst = kInfinite;
  for (const int way : choices(1, reply)) {
    // A later reply must first show, in a narrow window and a shallower search, that it may be worse.
    const bool later = worst != kInfinite;
    const bool reduce = later && depth >= kReducedFrom;
    Value value = -kInfinite;
    if (reduce || (later && beta - alpha > 1))
      value = afterTick(move, way, depth - (reduce ? 1 : 0), beta - 1, beta, budget);
    if (value < beta) value = afterTick(move, way, depth, alpha, beta, budget);
    if (budget.spent()) return 0;
    if (value >= worst) continue;
    worst = value;
    if (value < beta) reply = way;
    beta = std::min(beta, value);
    if (value <= alpha) {
      reward(1, way, depth);
      break;
    }
  }
  return worst;
}

Value Search::expand(SearchEntry& entry, int depth, Value alpha, Value beta, Budget& budget) {
  const bool searched = entry.depth > 0;
  int reply = searched ? entry.moves >> 2 : -1;
  const Choices moves = choices(0, searched ? entry.moves & 3 : -1);
  Value best = -kInfinite;
  entry.bound = SearchEntry::Bound::AtMost;
  for (const int way : moves) {
    const bool later = best != -kInfinite;
    const bool reduce = later && depth >= kReducedFrom;
    Value value = kInfinite;
    if (reduce || (later && beta - alpha > 1))
      value = afterMove(way, reply, depth - (reduce ? 1 : 0), alpha, alpha + 1, budget);
    if (value > alpha) value = afterMove(way, reply, depth, alpha, beta, budget);
    if (budget.spent()) return 0;
    if (!later || value > alpha) entry.moves = static_cast<uint8_t>(way | (reply & 3) << 2);
    best = std::max(best, value);
    if (value <= alpha) continue;
    alpha = value;
    entry.bound = value >= beta ? SearchEntry::Bound::AtLeast : SearchEntry::Bound::Exact;
    if (value >= beta) {
      reward(0, way, depth);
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
  const FillEntry own = solver_.solve(heads_[0], effort, budget);
  const FillEntry other = solver_.solve(heads_[1], effort, budget);
  const int margin = own.most - other.most;
  if ((own.exact || margin < 0) && (other.exact || margin > 0)) return outcome(margin);
  horizon_ = true;
  return entry.estimate;
}

SearchEntry Search::firstLook() {
  const Features features = evaluator_.measure(heads_);
  const Value estimate = evaluator_.valueOf(features, *options_.network) +
                         (features.cut && features.margin == 0 ? 0 : options_.contempt);
  SearchEntry entry{.value = static_cast<int16_t>(estimate),
                    .estimate = static_cast<int16_t>(estimate),
                    .cut = features.cut};
  if (board_.exits(heads_[0]) == 0 || board_.exits(heads_[1]) == 0) {
    entry.value = static_cast<int16_t>(outcome(features.margin));
    entry.depth = kSettled;
  }
  return entry;
}

Value Search::position(int depth, Value alpha, Value beta, Budget& budget) {
  if (!budget.spend(board_.words())) return 0;
  const uint64_t key = key_ ^ at(keys_, heads_[0]).head[0] ^ at(keys_, heads_[1]).head[1];
  const SearchEntry* known = table_.find(key);
  SearchEntry entry = known != nullptr ? *known : firstLook();
  entry.key = key;
  if (known == nullptr) table_.put(entry);
  if (entry.depth >= depth && decides(entry, alpha, beta)) {
    horizon_ |= entry.depth != kSettled;
    return entry.value;
  }
  const Value swing = kSwing * depth;
  const bool hopeless =
      depth <= kPrunedWithin && (entry.estimate - swing >= beta || entry.estimate + swing <= alpha);
  if (depth == 0 || (hopeless && !entry.cut)) {
    horizon_ = true;
    return entry.estimate;
  }

  const bool horizonBefore = std::exchange(horizon_, false);
  const Value value = entry.cut ? apart(entry, depth, budget) : expand(entry, depth, alpha, beta, budget);
  if (budget.spent()) return 0;
  entry.value = static_cast<int16_t>(value);
  entry.depth = horizon_ ? static_cast<uint8_t>(depth) : kSettled;
  table_.put(entry);
  horizon_ |= horizonBefore;
  return value;
}

}  // namespace clew::cycles
