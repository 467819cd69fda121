#include "games/cycles/screen/rivals.hpp"

#include "games/cycles/rules/rules.hpp"
#include "ui/translate.hpp"

namespace clew::cycles {

// The levels come first, in the order of kLevels.
const ui::Setting kRival{
    ui::Setting::Kind::Choice,
    "cycles.rival",
    N_("Level"),
    "easy",
    {{"easy", N_("Easy")}, {"hard", N_("Hard")}, {"expert", N_("Expert")}, {"human", N_("Two players")}}};

std::string slotOf(std::string_view rival) { return "cycles-" + std::string(rival); }

std::string levelName(Level level) { return ui::tr(kRival.options[static_cast<size_t>(level)].label); }

Statistics statisticsOf(const ui::Saves& saves, Level level) {
  Statistics statistics;
  for (const core::Record* record : saves.history(kKind.id)) {
    if (core::textOption(record->options, "blue") != "human" ||
        core::textOption(record->options, "red") != name(level))
      continue;
    const bool slow = !record->help.empty();
    if (core::fact(record->result, "blue") == kWinsInMatch) ++(slow ? statistics.wonSlowly : statistics.won);
    if (core::fact(record->result, "red") == kWinsInMatch) ++(slow ? statistics.lostSlowly : statistics.lost);
  }
  return statistics;
}

}  // namespace clew::cycles
