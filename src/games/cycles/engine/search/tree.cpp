#include "games/cycles/engine/search/tree.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace clew::cycles {
namespace {

constexpr Value kLatestDraw = 48;

/// After the first tick the bike's own trail bars the way back, so the heading is not needed.
int barredWay(const Round& round, Side side) {
  return round.ticks > 0 || round.mayTurnBack() ? -1
                                                : static_cast<int>(core::opposite(round.bikes[side].heading));
}

}  // namespace

Tree::Tree(const Round& round, Side side, Memory& memory, const SearchOptions& options)
    : board_(round.field, {round.bikes[side].head(), round.bikes[rivalOf(side)].head()}, *options.set),
      solver_(board_, evaluator_, memory.fills),
      table_(memory.positions),
      options_(options),
      heads_{board_.spotOf(round.bikes[side].head()), board_.spotOf(round.bikes[rivalOf(side)].head())},
      barred_{barredWay(round, side), barredWay(round, rivalOf(side))},
      keys_(board_.spots()),
      history_(board_.spots()),
      key_(core::Random(static_cast<uint64_t>(2 * options.contempt + (options.swindles ? 1 : 0)),
                        core::Stream::Seeds)
               .next()) {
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

Value Tree::outcome(int margin) const {
  // A later draw is better, since it gives the rival more chances to go wrong.
  if (margin == 0) return std::min(2 * ply_, kLatestDraw);
  return margin + (margin > 0 ? kWin : -kWin);
}

Choices Tree::choices(Side side, int first) const {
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

void Tree::reward(Side side, int way, int depth) {
  std::array<int, 4>& scores = at(history_, heads_[side])[side];
  for (int& score : scores) score -= score / 8;
  at(scores, way) += 16 * depth;
}

SearchEntry Tree::firstLook(uint64_t key) {
  const Features features = evaluator_.measure(heads_);
  const Value contempt = features.cut && features.margin == 0 ? 0 : options_.contempt;
  const auto estimate =
      static_cast<int16_t>(std::min(evaluator_.valueOf(features, *options_.network) + contempt, kSurest));
  SearchEntry entry{.key = key, .value = estimate, .estimate = estimate, .cut = features.cut};
  if (board_.exits(heads_[0]) == 0 || board_.exits(heads_[1]) == 0) {
    entry.value = static_cast<int16_t>(outcome(features.margin));
    entry.depth = SearchEntry::kSettled;
  }
  table_.put(entry);
  return entry;
}

SearchEntry Tree::look(Budget& budget) {
  budget.spend(board_.words());
  const uint64_t key = key_ ^ at(keys_, heads_[0]).head[0] ^ at(keys_, heads_[1]).head[1];
  const SearchEntry* known = table_.find(key);
  return known != nullptr ? *known : firstLook(key);
}

}  // namespace clew::cycles
