#include "games/cycles/play/rivals.hpp"

#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {

namespace {

constexpr std::array<core::Setting::Option, kLevels.size() + 1> kRivals{{{"easy", N_("Easy")},
                                                                         {"hard", N_("Hard")},
                                                                         {"expert", N_("Expert")},
                                                                         {"champion", N_("Champion")},
                                                                         {"human", N_("Two players")}}};

}  // namespace

const core::Setting kRival{
    core::Setting::Kind::Choice, "cycles.rival", N_("Level"), "easy", {kRivals.begin(), kRivals.end()}};
const core::Setting kStrength{core::Setting::Kind::Slider, "cycles.strength", N_("Champion's strength"),
                              "10"};
const core::Setting kWatchedStrength{core::Setting::Kind::Slider, "cycles.watch.strength", "", "10"};
const core::Setting kTerritory{core::Setting::Kind::Toggle, "cycles.territory", N_("Show territory"), "off"};

std::vector<core::Setting::Option> levelOptions() {
  return {kRivals.begin(), kRivals.begin() + kLevels.size()};
}

const char* labelOf(Level level) { return kRivals[static_cast<size_t>(level)].label; }

std::array<Statistics, kLevels.size()> countMatches(const play::History& history) {
  std::array<Statistics, kLevels.size()> all;
  for (const play::History::Entry& match : history.games(kRules.id)) {
    if (!match->over) continue;
    const Setup setup = readSetup(match->options());
    const std::optional<Level> level = findLevel(setup.players[kRed]);
    if (!setup.isHuman(kBlue) || !level) continue;
    Statistics& statistics = all[static_cast<size_t>(*level)];
    const Outcome outcome = readOutcome(match->result());
    const bool eased = match->marks().ranksApart();
    if (outcome.blue == kWinsInMatch) ++(eased ? statistics.wonEased : statistics.won);
    if (outcome.red == kWinsInMatch) ++(eased ? statistics.lostEased : statistics.lost);
  }
  return all;
}

}  // namespace clew::cycles
