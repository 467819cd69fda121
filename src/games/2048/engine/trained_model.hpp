#pragma once

#include <memory>

#include "games/2048/engine/expectimax.hpp"
#include "games/2048/engine/network.hpp"

namespace clew::twenty48 {

/// The Expectimax model for 4 x 4 bitboards, evaluated by the network.
class TrainedModel {
 public:
  struct Position {
    Bits bits = 0;
    int32_t sum = 0;
  };

  explicit TrainedModel(std::shared_ptr<const Network> network) : network_(std::move(network)) {}

  static uint32_t emptyCells(const Position& position) {
    Bits empty = emptyBits(position.bits);
    empty = (empty | empty >> 3) & 0x0303030303030303;
    empty = (empty | empty >> 6) & 0x000f000f000f000f;
    return static_cast<uint32_t>(empty * 0x0001001001001000 >> 48);
  }

  static Position withTile(const Position& position, int cell, Rank rank) {
    return {position.bits | Bits{rank} << (4 * cell), position.sum + (1 << rank)};
  }

  static uint64_t hashOf(const Position& position) {
    return (position.bits ^ position.bits >> 29) * 0x9e3779b97f4a7c15;
  }

  /// Most moves are plainly worse than the best, and searching them less lets the rest go much deeper.
  static int reduction(Risk risk, Risk best) {
    const auto passes = [&](int64_t percent) { return int64_t{risk} * 100 > best * percent ? 1 : 0; };
    return passes(110) + passes(125) + 2 * passes(160) + 4 * passes(280);
  }

  size_t findOptions(const Position& position, Options<Position>& options) const {
    const std::array<Bits, 4> tilted = tilts(position.bits);
    size_t count = 0;
    for (size_t way = 0; way < tilted.size(); ++way) {
      options[count] = {{tilted[way], position.sum}, core::kDirections[way]};
      count += tilted[way] != position.bits ? 1 : 0;
    }
    for (size_t i = 0; i < count; ++i)
      options[i].risk = network_->riskOf(options[i].position.bits, position.sum);
    return count;
  }

 private:
  std::shared_ptr<const Network> network_;
};

}  // namespace clew::twenty48
