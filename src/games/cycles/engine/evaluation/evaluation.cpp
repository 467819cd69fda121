#include "games/cycles/engine/evaluation/evaluation.hpp"

#include <algorithm>
#include <cmath>

// Only sums, products, quotients and square roots are used, which round alike on every platform.

namespace clew::cycles {
namespace {

enum Figure : uint8_t {
  Bound,
  Waste,
  LostToHurry,
  Exposed,
  Home,
  Raggedness,
  DeadEnds,
  Necks,
  Front,
  AtStake,
  Reserve,
  Exits,
  Close,
  Near,
  AtRisk,
  Depth,
  Islands,
  FigureCount
};
using Figures = std::array<int, FigureCount>;

float real(int value) { return static_cast<float>(value); }

Inputs inputsOf(const Figures& lead, const Figures& both, const Split& split) {
  const float cells = real(both[Bound] + both[Waste] + split.tied + 8);
  // Figures are scaled by the field's width, because a front's length and the gain from one
  // good move both grow with it.
  const float perWidth = 1 / std::sqrt(cells);
  const auto wide = [&](int figure) { return real(figure) * perWidth; };
  const auto share = [&](int figure) { return real(figure) / cells; };
  const auto upTo = [](int most, int figure) { return real(std::clamp(figure, -most, most)) / real(most); };
  // clang-format off
  return {{wide(lead[Bound]), 2 * wide(lead[Waste]), wide(lead[LostToHurry]), wide(lead[Exposed]) / 2,
           wide(lead[Home]) / 2, 3 * wide(lead[Raggedness]), 6 * wide(lead[DeadEnds]), 3 * wide(lead[Necks]),
           4 * wide(lead[Front]), wide(lead[AtStake]), wide(lead[AtRisk]), wide(lead[Reserve]),
           2 * wide(lead[Depth]), real(lead[Exits]) / 2, real(lead[Close]) / 4, real(lead[Near]) / 12,
           upTo(1, lead[Bound]), upTo(3, lead[Bound]), upTo(8, lead[Bound]), upTo(20, lead[Bound]),
           upTo(4, lead[Bound] - lead[LostToHurry]), upTo(3, lead[Waste]), upTo(6, lead[AtStake]),
           upTo(3, lead[Islands])},
          {1, 8 * perWidth, std::min(2.F, wide(split.tied)), upTo(1, split.tied),
           std::min(2.F, wide(split.contact)), 2 / real(1 + split.contact), real(split.contact == 1 ? 1 : 0),
           std::min(3.F, wide(split.lastContact)), upTo(4, split.fronts), std::min(3.F, wide(both[Front])),
           4 / real(2 + both[Front]), 4 * share(both[Waste]), 2 * share(both[LostToHurry]),
           4 * share(both[Necks]), share(both[Exposed]), 2 * share(both[AtStake]), 2 * share(both[AtRisk]),
           share(both[Home]), 4 * share(both[Raggedness]), 4 * share(both[Reserve]),
           std::min(3.F, wide(both[Depth]) / 2), real(both[Exits]) / 4, real(both[Near]) / 40,
           upTo(6, both[Islands])}};
  // clang-format on
}

}  // namespace

double chanceOf(Value value) { return 1 / (1 + std::exp(-static_cast<double>(value) / kValueUnit)); }

Value Evaluator::valueOf(const Features& features, const Network& network) const {
  const float odds = features.cut ? real(features.margin) / std::sqrt(features.doubt)
                                  : board_.instructionSet().judge(network, features.inputs);
  return std::clamp(static_cast<Value>(odds * kValueUnit), -kSurest, kSurest);
}

Features Evaluator::measure(const std::array<Spot, 2>& heads) {
  const Kernel& kernel = board_.kernel();
  kernel.split(board_.free, heads[0], heads[1], split_);
  const bool cut = split_.contact == 0;
  Figures lead{};
  Figures both{};
  for (const Side side : kSides) {
    kernel.measure(board_.free, split_.own[side], heads[side], !cut, stats_);
    const FillBounds prospect = chambers_.assess(stats_, heads[side]);
    const Figures figures{prospect.bound,
                          stats_.cells - prospect.bound,
                          prospect.bound - prospect.hurried,
                          prospect.exposed,
                          prospect.home,
                          2 * stats_.cells - stats_.edges,
                          stats_.deadEnds,
                          stats_.neckCells,
                          stats_.frontCells,
                          split_.atStake[side],
                          prospect.reserve,
                          board_.exits(heads[side]),
                          split_.close[side],
                          split_.near[side],
                          split_.atRisk[side],
                          split_.depth[side],
                          stats_.islands};
    for (size_t i = 0; i < FigureCount; ++i) {
      lead[i] += side == 0 ? figures[i] : -figures[i];
      both[i] += figures[i];
    }
  }
  necks_ = both[Necks];
  if (!cut) return {.margin = lead[Bound], .inputs = inputsOf(lead, both, split_)};
  // The bounds are nearly always reached. They are looser in large regions, and in ragged ones.
  const float doubt = 0.05F + real(both[Bound]) / 500 + real(both[Waste] + both[Necks]) / 80;
  return {.cut = true, .margin = lead[Bound], .doubt = doubt, .inputs = {}};
}

int Evaluator::boundOfReach(Spot head) {
  board_.kernel().measure(split_.own[0], split_.own[0], head, false, stats_);
  return chambers_.assess(stats_, head).bound;
}

}  // namespace clew::cycles
