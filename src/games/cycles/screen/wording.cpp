#include "games/cycles/screen/wording.hpp"

#include "games/cycles/screen/rivals.hpp"
#include "ui/translate.hpp"

namespace clew::cycles {

using ui::tr;

namespace {

std::string crashOf(const Wording& wording, Side side, Crash crash) {
  const bool you = wording.level && side == kBlue;
  if (crash == Crash::Wall)
    return you ? tr("You hit the border.") : tr("{0} hit the border.", wording.player(side));
  if (crash == Crash::OwnTrail)
    return you ? tr("You hit your own trail.") : tr("{0} hit its own trail.", wording.player(side));
  if (you) return tr("You hit the red trail.");
  if (wording.level) return tr("{0} hit your trail.", wording.player(side));
  return side == kBlue ? tr("Blue hit the red trail.") : tr("Red hit the blue trail.");
}

}  // namespace

std::string Wording::player(Side side) const {
  if (level) return side == kBlue ? tr("You") : levelName(*level);
  return side == kBlue ? tr("Blue") : tr("Red");
}

std::string Wording::roundResult(const Round& round) const {
  if (!round.winner()) return tr("A draw: play it again");
  return level && round.winner() == kBlue ? tr("You win the round")
                                          : tr("{0} wins the round", player(*round.winner()));
}

std::string Wording::crashes(const Round& round) const {
  if (round.bikes[kBlue].crash == Crash::HeadOn) return tr("The bikes met head on.");
  std::string text;
  for (const Side side : kSides) {
    const Crash crash = round.bikes[side].crash;
    if (crash != Crash::None) text += (text.empty() ? "" : " ") + crashOf(*this, side, crash);
  }
  return text;
}

std::string Wording::matchResult(const State& state) const {
  const Side winner = state.wins[kBlue] > state.wins[kRed] ? kBlue : kRed;
  return level && winner == kBlue ? tr("You win the match!") : tr("{0} wins the match", player(winner));
}

std::string Wording::score(const State& state) const {
  return tr("{0} {1}, {2} {3}", player(kBlue), state.wins[kBlue], player(kRed), state.wins[kRed]);
}

}  // namespace clew::cycles
