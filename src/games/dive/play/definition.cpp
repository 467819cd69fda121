#include "games/dive/play/definition.hpp"

#include <algorithm>

#include "games/dive/caves/abyss/abyss.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/caves/packing.hpp"
#include "games/dive/rules/rules.hpp"

namespace clew::dive {
namespace {

constexpr int kSaveTicks = 10 * kTicksPerSecond;

class Definition final : public play::GameDefinition {
 public:
  Definition() : GameDefinition(kRules) {}

  float tickSeconds() const override { return 1.F / kTicksPerSecond; }
  /// The two divers' commands have no bit in common.
  record::Input joinSeats(std::span<const record::Input> seats) const override {
    return seats.front() | seats.back();
  }
  bool isCheckpoint(const record::Game& game) const override {
    const Events& events = record::as<State>(game).events();
    return events.taken || events.delivered || events.bellReached || events.gateOpened || events.blackout ||
           record::as<State>(game).state().ticks % kSaveTicks == 0;
  }

  std::string ownSlot(const record::Options& options) const override {
    readSetup(options);
    return kOwnSlot;
  }
  record::Options daily(uint64_t seed) const override { return writeSetup(dailyDive(seed)); }

  /// More pearls rank first, and then less time.
  int64_t merit(const record::Facts& result) const override {
    const Outcome outcome = readOutcome(result);
    const int64_t pearls = std::clamp<int64_t>(outcome.pearls, 0, kMostPoints);
    return outcome.won == 0 ? 0 : (pearls + 1) * INT32_MAX - std::clamp<int64_t>(outcome.ticks, 0, INT32_MAX);
  }

  record::Options builtIn(const record::Options& options) const override {
    const Setup setup = readSetup(options);
    if (setup.site.isCampaign())
      return writeSetup({.cave = formatCave(campaignCave(setup.site.chapter, setup.edition))});
    if (setup.descent) return writeSetup({.cave = formatCave(generateCave(*setup.descent, setup.edition))});
    if (!setup.packed.empty()) return writeSetup({.cave = formatCave(unpackCave(setup.packed).cave)});
    return {};
  }

  std::optional<record::Options> recipe(const record::Options& options) const override {
    const Setup setup = readSetup(options);
    if (setup.site.isCampaign() || !setup.descent || setup.edition > kNewestGenerator) return std::nullopt;
    return writeSetup({.descent = setup.descent, .edition = setup.edition});
  }
};

}  // namespace

const play::GameDefinition& definition() {
  static const Definition kDefinition;
  return kDefinition;
}

}  // namespace clew::dive
