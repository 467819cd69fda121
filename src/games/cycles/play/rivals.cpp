#include "games/cycles/play/rivals.hpp"

#include "games/cycles/rules/rules.hpp"

namespace clew::cycles {

namespace {

constexpr std::array<core::Setting::Option, kLevels.size() + 1> kRivals{{{"easy", N_("Easy")},
                                                                         {"hard", N_("Hard")},
                                                                         {"expert", N_("Expert")},
                                                                         {"champion", N_("Champion")},
                                                                         {"human", N_("Two players")}}};

void count(Statistics& statistics, const play::Summary& match, Side own) {
  const Outcome outcome = readOutcome(match.result());
  const bool eased = match.marks().ranksApart();
  for (const Side side : kAllSides) {
    if (outcome.wins(side) != kWinsInMatch) continue;
    if (side == own) ++(eased ? statistics.wonEased : statistics.won);
    if (side != own) ++(eased ? statistics.lostEased : statistics.lost);
  }
}

}  // namespace

const core::Setting kRival{
    core::Setting::Kind::Choice, "cycles.rival", N_("Level"), "easy", {kRivals.begin(), kRivals.end()}};
const core::Setting kRiders{core::Setting::Kind::Choice,
                            "cycles.riders",
                            N_("Riders"),
                            "2",
                            {{"2", N_("Two riders")}, {"3", N_("Three riders")}, {"4", N_("Four riders")}}};
const core::Setting kStrength{core::Setting::Kind::Slider, "cycles.strength", N_("Champion's strength"),
                              "10"};
const core::Setting kWatchedStrength{core::Setting::Kind::Slider, "cycles.watch.strength", "", "10"};
const core::Setting kTerritory{core::Setting::Kind::Toggle, "cycles.territory", N_("Show territory"), "off"};

std::vector<core::Setting::Option> levelOptions() {
  return {kRivals.begin(), kRivals.begin() + kLevels.size()};
}

const char* labelOf(Level level) { return kRivals[static_cast<size_t>(level)].label; }

std::array<Statistics, kLevels.size()> countMatches(const play::History& history, size_t riders) {
  std::array<Statistics, kLevels.size()> all;
  for (const play::History::Entry& match : history.games(kRules.id)) {
    if (!match->over) continue;
    const Setup setup = readSetup(match->options());
    const std::optional<Level> level = findLevel(setup.players[kRed]);
    if (setup.isHuman(kBlue) && level && setup.riders == riders && !setup.online)
      count(all[static_cast<size_t>(*level)], *match, kBlue);
  }
  return all;
}

Statistics countOnlineMatches(const play::History& history) {
  Statistics statistics;
  for (const play::History::Entry& match : history.games(kRules.id)) {
    const Setup setup = readSetup(match->options());
    if (match->over && setup.online && setup.seat) count(statistics, *match, *setup.seat);
  }
  return statistics;
}

}  // namespace clew::cycles
