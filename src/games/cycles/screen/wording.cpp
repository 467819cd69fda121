#include "games/cycles/screen/wording.hpp"

#include "core/text.hpp"
#include "games/cycles/play/arenas.hpp"
#include "games/cycles/play/rivals.hpp"
#include "games/cycles/rules/redaction.hpp"
#include "ui/text/translate.hpp"

namespace clew::cycles {

using ui::tr;

namespace {

std::string crashOf(const Wording& wording, const Round& round, Side side) {
  const Bike& bike = round.bikes[side];
  const Crash crash = bike.crash;
  const bool you = wording.isYou(side);
  const std::string player = wording.player(side);
  if (crash == Crash::Forfeit) {
    const std::string cause = core::printable(forfeitCause(wording.lineup.setup.forfeits[side]), 120);
    if (!cause.empty()) return tr("{0} forfeits: {1}", player, cause);
    return you ? tr("You were away.") : tr("{0} is away.", player);
  }
  if (crash == Crash::Wall && !wording.lineup.setup.arena.map.empty())
    return you ? tr("You hit a wall.") : tr("{0} hit a wall.", player);
  if (crash == Crash::Wall) return you ? tr("You hit the border.") : tr("{0} hit the border.", player);
  if (crash == Crash::OwnTrail)
    return you ? tr("You hit your own trail.") : tr("{0} hit its own trail.", player);
  constexpr std::array kYouHit{N_("You hit the blue trail."), N_("You hit the red trail."),
                               N_("You hit the green trail."), N_("You hit the yellow trail.")};
  constexpr std::array kOtherHit{N_("{0} hit the blue trail."), N_("{0} hit the red trail."),
                                 N_("{0} hit the green trail."), N_("{0} hit the yellow trail.")};
  const Side hit = sideOf(round.field.at(neighbour(bike.head(), bike.heading)));
  if (you) return tr(kYouHit[hit]);
  return wording.isYou(hit) ? tr("{0} hit your trail.", player) : tr(kOtherHit[hit], player);
}

}  // namespace

std::string levelName(Level level) { return tr(labelOf(level)); }

std::string colourName(Side side) {
  return tr(std::array{N_("Blue"), N_("Red"), N_("Green"), N_("Yellow")}[side]);
}

std::string arenaName(const Arena& arena) {
  if (arena.isFile()) return core::printable(arena.file);
  if (arena.scatter) return tr("Daily arena");
  for (const core::Setting::Option& option : kArena.options) {
    if (choiceOf(arena) == option.value) return tr(option.label);
  }
  return tr("Arena");
}

std::string wonAndLost(int won, int lost) { return tr("Won {0} · Lost {1}", won, lost); }

std::string inColour(Side side, const std::string& name) {
  return tr(std::array{N_("Blue {0}"), N_("Red {0}"), N_("Green {0}"), N_("Yellow {0}")}[side], name);
}

bool isConfusing(const std::string& name) { return core::lowercase(name) == core::lowercase(tr("You")); }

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
  if (const std::array<std::string, kMostRiders>& names = lineup.setup.names; !names[side].empty()) {
    std::string given = core::printable(names[side], kLongestRiderName);
    // A review names riders by their colours.
    const bool isClear = lineup.mode != Lineup::Mode::Replay && !isConfusing(given) &&
                         std::count(names.begin(), names.end(), names[side]) == 1;
    return isClear ? given : inColour(side, given);
  }
  // An older record holds its bots' command lines, of which the screen shows only what may be shared.
  const std::array<std::string, kMostRiders> players = redacted({.players = lineup.setup.players}).players;
  const std::string& own = players[side];
  if (own.empty() || own == kHuman) return colourName(side);
  const std::optional<Level> level = findLevel(own);
  std::string name = level ? levelName(*level) : own;
  if (std::count(players.begin(), players.end(), own) == 1) return name;
  return inColour(side, name);
}

std::string Wording::roundResult(const Round& round) const {
  if (round.solo) {
    const int cells = round.filled();
    return tr("Cells filled: {0}", cells);
  }
  if (!round.winner()) return lineup.steered(lineup.own()) ? tr("A draw: play it again") : tr("A draw");
  return isYou(*round.winner()) ? tr("You win the round") : tr("{0} wins the round", player(*round.winner()));
}

std::string Wording::crashes(const Round& round) const {
  const std::vector<Side> sides = round.lastToCrash();
  if (sides.size() > 2) return tr("The last bikes crashed at once.");
  std::string text;
  for (const Side side : sides) {
    if (round.bikes[side].crash == Crash::HeadOn) return tr("The bikes met head on.");
    text += (text.empty() ? "" : " ") + crashOf(*this, round, side);
  }
  return text;
}

std::string Wording::outOf(const Round& round) const {
  const Side own = lineup.own();
  if (!isYou(own) || round.rides(own) || round.over()) return "";
  const bool headOn = round.bikes[own].crash == Crash::HeadOn;
  return tr("You are out. {0}", headOn ? tr("The bikes met head on.") : crashOf(*this, round, own));
}

std::string Wording::matchResult(const State& state) const {
  if (state.round.solo) return roundResult(state.round);
  if (state.roundLimit == 1) return roundResult(state.round);
  if (!state.leader()) return tr("The match is drawn");
  const Side winner = *state.leader();
  return isYou(winner) ? tr("You win the match!") : tr("{0} wins the match", player(winner));
}

std::string Wording::score(const State& state) const {
  if (state.round.solo) return tr("Filling drill {0}", lineup.setup.drill);
  return score(outcomeOf(state));
}

std::string Wording::score(const Outcome& outcome) const {
  std::string text = tr("{0} {1}, {2} {3}", player(kBlue), outcome.blue, player(kRed), outcome.red);
  for (const Side side : sidesOf(lineup.setup.riders).subspan(2))
    text = tr("{0}, {1} {2}", text, player(side), outcome.wins(side));
  return text;
}

}  // namespace clew::cycles
