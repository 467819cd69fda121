#include "games/dive/rules/setup.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace clew::dive {
namespace {

constexpr std::array<record::FactName<Outcome>, 8> kFactNames{{{"shells", &Outcome::shells},
                                                               {"pearls", &Outcome::pearls},
                                                               {"won", &Outcome::won},
                                                               {"blackouts", &Outcome::blackouts},
                                                               {"ticks", &Outcome::ticks},
                                                               {"most_hose", &Outcome::mostHose},
                                                               {"par", &Outcome::par},
                                                               {"depth", &Outcome::depth}}};

Site siteNamed(std::string_view name) {
  const auto* const chapter = std::find(kDives.begin(), kDives.end(), name);
  if (chapter != kDives.end()) return Site::campaign(static_cast<size_t>(chapter - kDives.begin()));
  return name == "abyss" ? kAbyss : name == "daily" ? kDailyCave : kOwnCave;
}

std::string_view nameOf(Site site) {
  if (site.isCampaign()) return kDives[site.chapter];
  return site == kAbyss ? "abyss" : site == kDailyCave ? "daily" : "";
}

}  // namespace

Setup readSetup(const record::Options& options) {
  using record::textOption;
  Setup setup{.site = siteNamed(textOption(options, "dive")),
              .edition = record::editionOption(options),
              .name = std::string(textOption(options, "name")),
              .cave = std::string(textOption(options, "cave")),
              .packed = std::string(textOption(options, "packed"))};
  const auto seed = core::parseInteger<uint64_t>(textOption(options, "descent"));
  const int level = core::parseInteger<int>(textOption(options, "level", "1")).value_or(0);
  if (seed && level >= 1 && level <= kDeepestLevel) setup.descent = {*seed, level};
  return setup;
}

record::Options writeSetup(const Setup& setup) {
  record::Options options;
  record::setOption(options, "dive", nameOf(setup.site));
  record::setOption(options, "name", setup.name);
  record::setOption(options, "cave", setup.cave);
  record::setOption(options, "packed", setup.packed);
  record::setEditionOption(options, setup.edition);
  if (!setup.descent) return options;
  options["descent"] = std::to_string(setup.descent->seed);
  options["level"] = std::to_string(setup.descent->level);
  return options;
}

Outcome readOutcome(const record::Facts& facts) { return record::readFacts<Outcome>(facts, kFactNames); }

record::Facts writeOutcome(const Outcome& outcome) {
  return record::writeFacts<Outcome>(outcome, kFactNames);
}

}  // namespace clew::dive
