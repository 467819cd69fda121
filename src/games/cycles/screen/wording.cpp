#include "games/cycles/screen/wording.hpp"

#include "core/text.hpp"
#include "games/cycles/play/rivals.hpp"
#include "games/cycles/rules/redaction.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using ui::tr;

namespace {

std::string crashOf(const Wording& wording, Side side, Crash crash) {
  const bool you = wording.isYou(side);
  const std::string player = wording.player(side);
  if (crash == Crash::Forfeit)
    return tr("{0} forfeits: {1}", player,
              core::printable(forfeitCause(wording.lineup.setup.forfeits[side]), 120));
  if (crash == Crash::Wall && !wording.lineup.setup.arena.map.empty())
    return you ? tr("You hit a wall.") : tr("{0} hit a wall.", player);
  if (crash == Crash::Wall) return you ? tr("You hit the border.") : tr("{0} hit the border.", player);
  if (crash == Crash::OwnTrail)
    return you ? tr("You hit your own trail.") : tr("{0} hit its own trail.", player);
  if (you) return tr("You hit the red trail.");
  if (wording.isYou(rivalOf(side))) return tr("{0} hit your trail.", player);
  return side == kBlue ? tr("{0} hit the red trail.", player) : tr("{0} hit the blue trail.", player);
}

}  // namespace

std::string levelName(Level level) { return tr(labelOf(level)); }

std::string verdictOf(const DrillScore& drill, int filled) {
  if (!drill.fill()) return tr("Looking for the best fill…");
  const int best = drill.bestKnown(filled);
  const bool proven = drill.fill()->proven;
  if (filled == best) return proven ? tr("Perfect: no fill is longer") : tr("That is the best fill known");
  return proven ? tr("{0}% of the best possible, {1}", filled * 100 / best, best)
                : tr("{0}% of the best fill known, {1}", filled * 100 / best, best);
}

std::string Wording::player(Side side) const {
  if (isYou(side)) return tr("You");
  // An older record holds its bots' command lines, of which the screen shows only what may be shared.
  const std::array<std::string, 2> players = redacted({.players = lineup.setup.players}).players;
  const std::string& own = players[side];
  if (own.empty() || own == kHuman) return side == kBlue ? tr("Blue") : tr("Red");
  const std::optional<Level> level = findLevel(own);
  std::string name = level ? levelName(*level) : own;
  if (own != players[rivalOf(side)]) return name;
  return side == kBlue ? tr("Blue {0}", name) : tr("Red {0}", name);
}

std::string Wording::roundResult(const Round& round) const {
  if (round.solo) {
    const int cells = round.filled();
    return tr("Cells filled: {0}", cells);
  }
  if (!round.winner()) return lineup.mode == Lineup::Mode::Match ? tr("A draw: play it again") : tr("A draw");
  return isYou(*round.winner()) ? tr("You win the round") : tr("{0} wins the round", player(*round.winner()));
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
  if (state.round.solo) return roundResult(state.round);
  if (state.roundLimit == 1) return roundResult(state.round);
  if (state.wins[kBlue] == state.wins[kRed]) return tr("The match is drawn");
  const Side winner = state.wins[kBlue] > state.wins[kRed] ? kBlue : kRed;
  return isYou(winner) ? tr("You win the match!") : tr("{0} wins the match", player(winner));
}

std::string Wording::score(const State& state) const {
  if (state.round.solo) return tr("Filling drill {0}", lineup.setup.drill);
  return tr("{0} {1}, {2} {3}", player(kBlue), state.wins[kBlue], player(kRed), state.wins[kRed]);
}

}  // namespace clew::cycles
