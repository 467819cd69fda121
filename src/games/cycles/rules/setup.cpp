#include "games/cycles/rules/setup.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/cycles/rules/generated.hpp"

namespace clew::cycles {
namespace {

using record::setOption;
using record::textOption;

constexpr std::array kPlayerOptions{"blue", "red", "green", "yellow"};
constexpr std::array kNameOptions{"blue_name", "red_name", "green_name", "yellow_name"};
constexpr std::array kForfeitOptions{"blue_forfeit", "red_forfeit", "green_forfeit", "yellow_forfeit"};
constexpr std::array<record::FactName<Outcome>, 6> kFactNames{{{"score", &Outcome::score},
                                                               {"blue", &Outcome::blue},
                                                               {"red", &Outcome::red},
                                                               {"green", &Outcome::green},
                                                               {"yellow", &Outcome::yellow},
                                                               {"draws", &Outcome::draws}}};

}  // namespace

Setup readSetup(const record::Options& options) {
  Setup setup;
  for (const Side side : kAllSides) {
    setup.players[side] = textOption(options, kPlayerOptions[side]);
    setup.names[side] = textOption(options, kNameOptions[side]);
    setup.forfeits[side] = textOption(options, kForfeitOptions[side]);
  }
  setup.arena = {.name = std::string(textOption(options, "arena")),
                 .file = std::string(textOption(options, "file")),
                 .scatter = core::parseInteger<uint64_t>(textOption(options, "scatter")),
                 .edition = record::editionOption(options),
                 .map = std::string(textOption(options, "map"))};
  if (options.contains("drill")) {
    setup.drill =
        std::clamp(core::parseInteger<int>(textOption(options, "drill")).value_or(1), 1, kLastDrill);
  } else {
    setup.rounds = record::numberOption(options, "rounds", 0, 0, 1000);
    const int riders = record::numberOption(options, "riders", 2, 2, kMostRiders);
    setup.riders = static_cast<size_t>(riders);
    setup.online = options.contains("online");
    if (options.contains("seat")) setup.seat = record::numberOption(options, "seat", 0, 0, riders - 1);
  }
  return setup;
}

record::Options writeSetup(const Setup& setup) {
  record::Options options = writeMap(setup.arena.map);
  for (const Side side : kAllSides) {
    setOption(options, kPlayerOptions[side], setup.players[side]);
    setOption(options, kNameOptions[side], setup.names[side]);
    setOption(options, kForfeitOptions[side], setup.forfeits[side]);
  }
  setOption(options, "arena", setup.arena.name);
  setOption(options, "file", setup.arena.file);
  if (setup.arena.scatter) options["scatter"] = std::to_string(*setup.arena.scatter);
  record::setEditionOption(options, setup.arena.edition);
  if (setup.rounds > 0) options["rounds"] = std::to_string(setup.rounds);
  if (setup.riders > 2) options["riders"] = std::to_string(setup.riders);
  if (setup.online) options["online"] = "1";
  if (setup.seat) options["seat"] = std::to_string(*setup.seat);
  if (setup.drill > 0) options["drill"] = std::to_string(setup.drill);
  return options;
}

bool isDuel(const record::Options& options) { return textOption(options, "riders", "2") == "2"; }

record::Options writeMap(const std::string& map) {
  record::Options options;
  setOption(options, "map", map);
  return options;
}

Outcome readOutcome(const record::Facts& facts) { return record::readFacts<Outcome>(facts, kFactNames); }

record::Facts writeOutcome(const Outcome& outcome) {
  record::Facts facts = record::writeFacts<Outcome>(outcome, kFactNames);
  // A duel's record has neither.
  if (outcome.green == 0) facts.erase("green");
  if (outcome.yellow == 0) facts.erase("yellow");
  return facts;
}

}  // namespace clew::cycles
