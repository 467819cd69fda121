#include "games/cycles/rules/setup.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/cycles/rules/generated.hpp"

namespace clew::cycles {
namespace {

using record::setOption;
using record::textOption;

constexpr std::array kPlayerOptions{"blue", "red"};
constexpr std::array kForfeitOptions{"blue_forfeit", "red_forfeit"};
constexpr std::array<record::FactName<Outcome>, 4> kFactNames{{{"score", &Outcome::score},
                                                               {"blue", &Outcome::blue},
                                                               {"red", &Outcome::red},
                                                               {"draws", &Outcome::draws}}};

}  // namespace

Setup readSetup(const record::Options& options) {
  Setup setup;
  for (const Side side : kSides) {
    setup.players[side] = textOption(options, kPlayerOptions[side]);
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
  }
  return setup;
}

record::Options writeSetup(const Setup& setup) {
  record::Options options = writeMap(setup.arena.map);
  for (const Side side : kSides) {
    setOption(options, kPlayerOptions[side], setup.players[side]);
    setOption(options, kForfeitOptions[side], setup.forfeits[side]);
  }
  setOption(options, "arena", setup.arena.name);
  setOption(options, "file", setup.arena.file);
  if (setup.arena.scatter) options["scatter"] = std::to_string(*setup.arena.scatter);
  record::setEditionOption(options, setup.arena.edition);
  if (setup.rounds > 0) options["rounds"] = std::to_string(setup.rounds);
  if (setup.drill > 0) options["drill"] = std::to_string(setup.drill);
  return options;
}

record::Options writeMap(const std::string& map) {
  record::Options options;
  setOption(options, "map", map);
  return options;
}

Outcome readOutcome(const record::Facts& facts) { return record::readFacts<Outcome>(facts, kFactNames); }

record::Facts writeOutcome(const Outcome& outcome) {
  return record::writeFacts<Outcome>(outcome, kFactNames);
}

}  // namespace clew::cycles
