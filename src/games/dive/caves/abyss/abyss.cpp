#include "games/dive/caves/abyss/abyss.hpp"

#include <utility>

#include "core/bytes.hpp"
#include "core/error.hpp"
#include "games/dive/caves/abyss/shaft.hpp"
#include "games/dive/caves/abyss/warren.hpp"
#include "games/dive/caves/auto_diver.hpp"

namespace clew::dive {
namespace {

/// The automatic diver nearly always finishes the first cave that is drawn.
constexpr int kMostAttempts = 100;

using Dig = Cave (*)(core::Random& random, int level);
/// What draws the caves of each edition, starting with edition 1.
constexpr std::array<Dig, kNewestGenerator> kGenerators{digShaft, digWarren};

int32_t roundedUp(int32_t units) { return (units + kMetre - 1) / kMetre * kMetre; }

class CaveMaker final : public core::Stepwise<Cave> {
 public:
  CaveMaker(CaveSeed descent, Dig dig)
      : random_(core::ByteWriter().number(descent.seed).integer(descent.level).hash()),
        level_(descent.level),
        dig_(dig) {}

  int advance() override {
    if (!diver_) {
      if (++attempts_ > kMostAttempts) throw std::logic_error("no cave that was drawn could be finished");
      cave_ = dig_(random_, level_);
      diver_ = beginAutoDive(start(cave_));
    }
    if (const int percent = diver_->advance(); percent < 100) return percent;
    const State end = std::exchange(diver_, {})->result().state();
    if (!isComplete(end)) return 0;
    // The hose leaves room for some of the loops that open its gates, and not for all.
    cave_.par = roundedUp(end.mostHose + kMetre);
    cave_.hose = roundedUp(cave_.par + cave_.par / 20 +
                           static_cast<int32_t>(2 + 3 * cave_.count(Kind::Gate)) * kMetre);
    return 100;
  }

  const Cave& result() const override { return cave_; }

 private:
  core::Random random_;
  int level_;
  Dig dig_;
  int attempts_ = 0;
  Cave cave_;
  std::unique_ptr<core::Stepwise<Swimmer>> diver_;
};

}  // namespace

std::unique_ptr<core::Stepwise<Cave>> beginCave(CaveSeed descent, int edition) {
  if (edition > kNewestGenerator) throw core::NewerVersion();
  return std::make_unique<CaveMaker>(descent, kGenerators[static_cast<size_t>(edition - 1)]);
}

Setup abyssDive(CaveSeed descent) {
  return {.site = kAbyss, .descent = descent, .edition = kNewestGenerator};
}

Setup dailyDive(uint64_t seed) {
  constexpr int kDailyLevel = 3;
  Setup setup = abyssDive({seed, kDailyLevel});
  setup.site = kDailyCave;
  return setup;
}

}  // namespace clew::dive
