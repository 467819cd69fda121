#include "games/dive/caves/abyss/warren.hpp"

#include <algorithm>

#include "games/dive/caves/abyss/chambers.hpp"

namespace clew::dive {
namespace {

// The warren is laid out in centimetres, on a grid of plots.

constexpr int32_t kPlot = 2 * Plot::kHalf;
constexpr int32_t kMargin = 2200;
constexpr int kColumns = 5;
constexpr int32_t kRaft = kMargin + kColumns * kPlot / 2;
/// Past this many rows, a level gets deeper through a longer entrance.
constexpr int kMostRows = 8;
constexpr int kMostStepsAside = 5;
constexpr Fixed2 kDown{0, 1};

/// The plots that the way leads through, by column and row. The last is the vault's.
std::vector<Fixed2> wander(core::Random& random, int rows, int stepsAside) {
  std::vector<Fixed2> way;
  for (Fixed2 plot{kColumns / 2, 0}; plot.y <= rows; ++plot.y) {
    way.push_back(plot);
    const int32_t side = 2 * random.below(2) - 1;
    for (int run = plot.y < rows ? random.below(3) : 0; run > 0 && stepsAside > 0; --run) {
      if (plot.x + side < 0 || plot.x + side >= kColumns) break;
      plot.x += side;
      way.push_back(plot);
      --stepsAside;
    }
  }
  return way;
}

/// Draws from a shuffle bag, so that no kind of chamber comes again before the others that would fit.
class PlanBag {
 public:
  explicit PlanBag(int level) : level_(level) {}

  const ChamberPlan& draw(core::Random& random, bool isStraight) {
    const auto fits = [&](const ChamberPlan* plan) {
      return plan->firstLevel <= level_ && (isStraight || !plan->isStraight);
    };
    if (std::none_of(bag_.begin(), bag_.end(), fits)) {
      for (const ChamberPlan& plan : chamberPlans()) bag_.push_back(&plan);
    }
    for (;;) {
      const auto drawn = bag_.begin() + random.below(static_cast<int>(bag_.size()));
      const ChamberPlan* plan = *drawn;
      if (!fits(plan)) continue;
      bag_.erase(drawn);
      return *plan;
    }
  }

 private:
  int level_;
  std::vector<const ChamberPlan*> bag_;
};

}  // namespace

Cave digWarren(core::Random& random, int level) {
  const int rows = std::min(level + 1, kMostRows);
  const int32_t top = 900 + 200 * (level + 1 - rows);
  Cave cave{.hose = kLongestHose,
            .look = 1 + static_cast<size_t>(random.below(static_cast<int>(kBiomeNames.size()) - 1)),
            .base = inUnits({kRaft, 300})};
  Carving carving({2 * kRaft, top + (rows + 1) * kPlot + kMargin}, random);
  carving.tunnel({kRaft - 300, 100}, {kRaft + 300, 100}, 550);
  carving.tunnel({kRaft, 0}, {kRaft, top}, 200);

  const std::vector<Fixed2> way = wander(random, rows, std::min(level + 1, kMostStepsAside));
  const int chambers = static_cast<int>(way.size()) - 1;
  PlanBag bag(level);
  // The vault has the third pearl.
  int pearlsLeft = 2;
  for (size_t i = 0; i < way.size(); ++i) {
    const bool isVault = i + 1 == way.size();
    const Fixed2 in = i == 0 ? kDown : way[i] - way[i - 1];
    const Fixed2 out = isVault ? kDown : way[i + 1] - way[i];
    const Fixed2 centre = Fixed2{kMargin + Plot::kHalf, top + Plot::kHalf} + core::scaled(way[i], kPlot, 1);
    Plot plot(cave, carving, random, {centre, in, out, 2 * random.below(2) - 1});
    if (isVault) {
      plot.add(Kind::Pearl, digVault(plot, level >= 4 && random.below(3) == 0));
      break;
    }
    const ChamberPlan& plan = bag.draw(random, in == out);
    const Fixed2 nook = plan.dig(plot);
    if (random.below(chambers - static_cast<int>(i)) < pearlsLeft) {
      plot.add(Kind::Pearl, nook);
      --pearlsLeft;
    }
    if (plan.needsBell || i % 2 == 1) plot.add(Kind::Bell, plot.towardExit(Plot::kHalf + 130));
  }
  for (rope::Polygon& outline : carving.outlines())
    cave.things.push_back({Kind::Rock, {}, std::move(outline)});
  return cave;
}

}  // namespace clew::dive
