#include "games/cycles/engine/review/alternatives.hpp"

#include "games/cycles/engine/review/words.hpp"
#include "games/cycles/engine/territory.hpp"

namespace clew::cycles {
namespace {

using core::Message;

constexpr int64_t kLookNodes = 300;
constexpr int kPathTicks = 12;
/// A glance may be wrong by this many thousandths.
constexpr int kDoubtOfGlance = 40;

int percentOf(int chance) { return chance * 100 / Judge::kSure; }

}  // namespace

Round Alternatives::after(Direction move) const {
  Round round = before_;
  Moves moves = unpackMoves(played_.front());
  moves[side_] = move;
  tick(round, moves);
  return round;
}

std::optional<Scorecard::Move> Alternatives::grade(const Judge::Outlook& before, const Judge::Outlook& after,
                                                   int whole) {
  std::vector<Direction> others = safeMoves(before_, side_);
  std::erase(others, played());
  if (others.empty() || !isMoves(played_.front(), kSides.size())) return std::nullopt;
  const auto prospects = [&](const Judge::Outlook& outlook) {
    return before_.solo ? Judge::kSure * outlook.margin / whole : outlook.chanceOf(side_);
  };
  Scorecard::Move move{prospects(after), prospects(after), before_.solo ? 0 : kDoubtOfGlance};
  // Most moves leave the prospects where they were, and then no other can have been much better.
  const bool fell = prospects(before) - prospects(after) > move.doubt / 2;
  for (const Direction other : others) {
    const Round round = this->after(other);
    if (fell || (!after.cut && prospects(judge_.outlook(round, 0)) > move.best + move.doubt))
      move.best = std::max(move.best, prospects(judge_.outlook(round, kGlanceNodes)));
  }
  return move;
}

std::optional<Alternatives::Better> Alternatives::findBetter() {
  const Judge::Outlook taken = judge_.outlook(after(played()), kLookNodes);
  std::optional<Better> best;
  for (const Direction move : safeMoves(before_, side_)) {
    if (move == played()) continue;
    const Judge::Outlook outlook = judge_.outlook(after(move), kLookNodes);
    const int regret = outlook.worth(side_) - taken.worth(side_);
    if (regret > (best ? best->regret : 0))
      best = {move, regret, taken.chanceOf(side_), outlook.chanceOf(side_)};
  }
  return best;
}

Message Alternatives::describeDeed(const Better& better) const {
  const Round round = after(played());
  if (!round.rides(side_)) return describeCrash(round, side_);
  const Territory territory(round);
  if (territory.cut())
    return {N_("{0} went {1}, which left it {2}."), colourOf(side_), wordFor(played()),
            cells(territory.count(side_))};
  return {N_("{0} went {1}, which left it a chance of {2}%."), colourOf(side_), wordFor(played()),
          percentOf(better.chanceTaken)};
}

Message Alternatives::describeGain(const Better& better, const Message& way, const Round& ahead) const {
  if (ahead.over())
    return {ahead.winner() == side_ ? N_("{0} would have won.") : N_("{0} would have drawn."), way};
  const Territory territory(ahead);
  // While the bikes can still meet, having fewer cells may mean little.
  if (territory.count(side_) < territory.count(rivalOf(side_)) && !territory.cut())
    return {N_("{0} would have kept a chance of {1}%."), way, percentOf(better.chance)};
  return {N_("{0} would have left blue {1} and red {2}."), way, cells(territory.count(kBlue)),
          territory.count(kRed)};
}

play::Review::Moment Alternatives::explain(const Better& better, size_t step, int round) {
  Round ahead = after(better.move);
  judge_.rideOn(ahead, kPathTicks);
  const Message way = describeTurn(played_, side_, before_.bikes[side_].heading, better.move);
  play::Review::Moment moment{
      before_.solo ? "waste" : "deciding_turn", step,
      before_.solo ? Message(N_("The costliest turn. {0} would have saved {1}."), way, cells(better.regret))
                   : decidingTurn(round, side_, describeDeed(better), describeGain(better, way, ahead))};
  setBetter(moment, side_, before_, ahead);
  return moment;
}

}  // namespace clew::cycles
