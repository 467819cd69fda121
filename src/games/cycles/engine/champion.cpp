#include "games/cycles/engine/champion.hpp"

#include <algorithm>

#include "games/cycles/engine/levels.hpp"

namespace clew::cycles {
namespace {

// The handicaps of each strength: the percentage of moves for which it plays Expert's move, and how many
// ticks it looks ahead.
constexpr std::array<int, kFullStrength + 1> kExpertMovePercent{100, 96, 90, 78, 55, 25};
constexpr std::array<int, kFullStrength + 1> kDepths{1, 1, 1, 1, 1, 1, 1, 2, 4, 6, Search::kDeepest};

constexpr Value kContemptPerDraw = 128;
/// How many failed tries at a longer fill it makes for each move.
constexpr int kPatience = 6;

/// Noise makes it choose at random among moves that are about equally good, so that a player cannot learn
/// one winning line by heart. The first moves matter least, so they have most.
Value openingNoise(int tick) { return tick < 3 ? 32 : tick < 12 ? 12 : 0; }

}  // namespace

void Champion::begin(const Round& round, Side side, const Difficulty& difficulty) {
  head_ = round.bikes[side].head();
  decision_.reset();
  filler_.reset();
  // A plan holds only while the bike has followed it.
  const int ridden = round.ticks - planTick_;
  if (ridden < 1 || ridden > plan_.moves() || at(plan_.cells, ridden) != head_) plan_ = {};
  // A third rider may have crossed it.
  for (int i = ridden + 1; !plan_.cells.empty() && i <= plan_.moves(); ++i) {
    if (!round.field.isFree(at(plan_.cells, i))) plan_ = {};
  }
  ticks_ = round.ticks;
  core::Random random(difficulty.seed + static_cast<uint64_t>(round.ticks), core::Stream::FirstPlayer);
  deepest_ = at(kDepths, difficulty.strength);
  move_ = chooseMove(Level::Expert, round, side, random);
  if (safeMoves(round, side).size() < 2 || random.below(100) < at(kExpertMovePercent, difficulty.strength))
    return;

  if (!round.solo) {
    SearchOptions options = options_;
    options.contempt += kContemptPerDraw * std::min(difficulty.draws, 8);
    decision_ = std::make_unique<Decision>(round, side, memory_, options, openingNoise(round.ticks), random);
    if (!decision_->cut()) return;
    decision_.reset();
  }
  filler_ = std::make_unique<Filler>(round.field, round.bikes[side].head(), plan_, memory_.fills,
                                     random.next(), *options_.set);
}

bool Champion::think(Budget& budget) {
  bool finished = true;
  if (decision_) {
    finished = decision_->deepen(budget, deepest_);
    move_ = decision_->best().value_or(move_);
  } else if (filler_) {
    finished = filler_->improve(budget, kPatience);
    plan_ = filler_->plan();
    planTick_ = ticks_;
    move_ = wayBetween(plan_.cells[0], plan_.cells[1]);
  }
  return finished;
}

Plan Champion::plan() const { return filler_ ? plan_ : Plan{{head_, neighbour(head_, move_)}}; }

Direction Champion::choose(const Round& round, Side side, const Difficulty& difficulty, Budget budget) {
  begin(round, side, difficulty);
  think(budget);
  return move_;
}

}  // namespace clew::cycles
