#include "games/2048/engine/search/pace.hpp"

#include "core/fixed.hpp"

namespace clew::twenty48 {
namespace {

/// These three are divisors. A move that is sure to lose may start a deeper search until it has spent the
/// savings divided by this. A safer move gets less.
constexpr int64_t kPartsInDanger = 100;
/// Without a network the danger is unknown, so every move gets the savings divided by this.
constexpr int64_t kPartsWithNoData = 16;
/// Every move also gets the mean divided by this.
constexpr int64_t kPartsOfMean = 16;

constexpr int64_t kNodesBetweenChecks = 2000;

constexpr int64_t kRootOfLost = 1 << 15;
static_assert(kRootOfLost * kRootOfLost == kLost);

/// The risk to the power 3/4, from 0 to kRootOfLost.
int64_t dangerOf(Risk risk) {
  const int64_t root = core::squareRoot(risk);
  return root * core::squareRoot(root * kRootOfLost) / kRootOfLost;
}

}  // namespace

bool Pace::wantsDeeper(const Advice& advice, int64_t spent) const {
  if (std::count(advice.risks.begin(), advice.risks.end(), std::nullopt) >= 3) return false;
  if (!advice.trained) return spent < saved_ / kPartsWithNoData;
  const int64_t danger = dangerOf(advice.least());
  return spent < std::min(saved_, mean_ / kPartsOfMean + saved_ / kPartsInDanger * danger / kRootOfLost);
}

bool Pace::think(Search& search, const std::function<int64_t()>& spent) const {
  if (search.finished()) return false;
  const bool deeper = search.deepen(search.nodes() + kNodesBetweenChecks);
  return deeper ? wantsDeeper(search.advice(), spent()) : spent() < saved_;
}

}  // namespace clew::twenty48
