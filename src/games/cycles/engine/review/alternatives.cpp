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

/// It sets chance against chance while the bikes can still meet, since cells then mean little, and otherwise
/// cells against cells.
Message Alternatives::compare(const Better& better, const Message& way, const Round& ahead, int round) const {
  const Round done = after(played());
  const Territory had(done);
  const Territory could(ahead);
  const bool inChances = done.rides(side_) && !had.cut();
  const Message deed = inChances ? Message(N_("{0}, and its chance fell to {1}%."),
                                           describeMove(before_, done, side_), percentOf(better.chanceTaken))
                                 : describeResult(before_, done, side_, had.count(side_));
  Message gain{N_("{0} would have left blue {1} and red {2}."), way, cells(could.count(kBlue)),
               could.count(kRed)};
  if (inChances || (could.count(side_) < could.count(rivalOf(side_)) && !could.cut()))
    gain = {N_("{0} would have kept a chance of {1}%."), way, percentOf(better.chance)};
  if (ahead.over())
    gain = {ahead.winner() == side_ ? N_("{0} would have won.") : N_("{0} would have drawn."), way};
  return decidingTurn(round, side_, deed, gain);
}

play::Review::Moment Alternatives::explain(const Better& better, size_t step, int round) {
  Round ahead = after(better.move);
  judge_.rideOn(ahead, kPathTicks);
  const Message way = describeTurn(played_, side_, before_.bikes[side_].heading, better.move);
  play::Review::Moment moment{
      before_.solo ? "waste" : "deciding_turn", step,
      before_.solo ? Message(N_("The costliest turn. {0} would have saved {1}."), way, cells(better.regret))
                   : compare(better, way, ahead, round)};
  setBetter(moment, side_, before_, ahead);
  return moment;
}

}  // namespace clew::cycles
