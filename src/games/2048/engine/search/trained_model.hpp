#pragma once

#include "games/2048/engine/search/expectimax.hpp"

namespace clew::twenty48 {

/// The Expectimax model in which a network judges the boards of a grid. The network must outlive it.
template <class Grid, class Judge>
class TrainedModel : public Grid {
 public:
  using Position = typename Grid::Position;
  static constexpr bool kTrained = true;

  TrainedModel(Grid grid, const Judge& judge) : Grid(grid), judge_(&judge) {}

  /// Most moves are plainly worse than the best, and searching them less lets the rest go much deeper.
  static int reduction(Risk risk, Risk best) {
    const auto passes = [&](int64_t percent) { return int64_t{risk} * 100 > best * percent ? 1 : 0; };
    return passes(110) + passes(125) + 2 * passes(160) + 4 * passes(280);
  }

  size_t findOptions(const Position& position, Options<Position>& options) {
    const std::array<Position, 4> tilted = this->tiltsOf(position);
    size_t count = 0;
    for (size_t way = 0; way < tilted.size(); ++way) {
      options[count] = {tilted[way], core::kDirections[way]};
      count += tilted[way] != position ? 1 : 0;
    }
    for (size_t i = 0; i < count; ++i) options[i].risk = riskOf(options[i].position);
    return count;
  }

 private:
  struct Judged {
    uint64_t key = 0;
    Risk risk = 0;
  };

  static constexpr int kCacheBits = 12;

  /// Different new tiles often tilt into the same board, so the latest boards are remembered.
  Risk riskOf(const Position& position) {
    const uint64_t key = Grid::hashOf(position) + static_cast<uint64_t>(position.sum);
    Judged& judged = cache_[static_cast<size_t>(key >> (64 - kCacheBits))];
    if (judged.key != key) judged = {key, judge_->riskOf(*this, position)};
    return judged.risk;
  }

  const Judge* judge_;
  std::vector<Judged> cache_ = std::vector<Judged>(size_t{1} << kCacheBits);
};

}  // namespace clew::twenty48
