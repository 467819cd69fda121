#include "games/dive/caves/abyss.hpp"

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "games/dive/caves/auto_diver.hpp"
#include "games/dive/caves/shaft.hpp"

namespace clew::dive {
namespace {

/// The automatic diver nearly always finishes the first cave that is drawn.
constexpr int kMostAttempts = 100;

/// The generator of each edition, starting with edition 1.
constexpr std::array kGenerators{generateCave};

int32_t roundedUp(int32_t units) { return (units + kMetre - 1) / kMetre * kMetre; }

}  // namespace

Cave generateCave(uint64_t seed, int level) {
  core::Random random(core::ByteWriter().number(seed).integer(level).hash());
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    Cave cave = digShaft(random, level);
    const State end = autoDive(start(cave)).state();
    if (!isComplete(end)) continue;
    // The hose leaves room for some of the loops that open its gates, and not for all.
    cave.par = roundedUp(end.mostHose + kMetre);
    cave.hose =
        roundedUp(cave.par + cave.par / 20 + static_cast<int32_t>(2 + 3 * cave.count(Kind::Gate)) * kMetre);
    return cave;
  }
  throw std::logic_error("no cave that was drawn could be finished");
}

Cave generatedCave(CaveSeed descent, int edition) {
  if (static_cast<size_t>(edition) > kGenerators.size()) throw core::NewerVersion();
  return kGenerators[static_cast<size_t>(edition - 1)](descent.seed, descent.level);
}

Setup abyssDive(CaveSeed descent) {
  constexpr auto kNewest = static_cast<int>(kGenerators.size());
  return {.site = kAbyss,
          .descent = descent,
          .edition = kNewest,
          .cave = formatCave(generatedCave(descent, kNewest))};
}

Setup dailyDive(uint64_t seed) {
  constexpr int kDailyLevel = 3;
  Setup setup = abyssDive({seed, kDailyLevel});
  setup.site = kDailyCave;
  return setup;
}

}  // namespace clew::dive
