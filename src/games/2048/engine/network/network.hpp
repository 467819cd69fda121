#pragma once

#include <span>

#include "core/error.hpp"
#include "games/2048/engine/grids/bit_grid.hpp"
#include "games/2048/engine/grids/row_grid.hpp"
#include "games/2048/engine/network/embeddings.hpp"
#include "games/2048/engine/risk.hpp"

namespace clew::twenty48 {

/// The trained evaluation for one size of board. It never changes, so searches can share one.
class Network {
 public:
  /// The head's weights are stored in fixed point, where this stands for 1.
  static constexpr float kHeadUnit = 65536;

  /// Reads one network of the engine's data. It unpacks the bytes where they lie, so they must outlive it.
  /// Throws core::Error on other bytes.
  Network(int size, std::span<char> bytes);

  /// The risk of losing soon from a board that has been tilted and awaits its new tile.
  Risk riskOf(const BitGrid& grid, const BitGrid::Position& position) const;
  Risk riskOf(const RowGrid& grid, const RowGrid::Position& position) const;

 private:
  Head head_;
  Embeddings embeddings_;
};

core::Error notEngineData();

}  // namespace clew::twenty48
