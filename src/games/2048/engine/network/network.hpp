#pragma once

#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "games/2048/engine/grids/bit_grid.hpp"
#include "games/2048/engine/grids/row_grid.hpp"
#include "games/2048/engine/network/head.hpp"
#include "games/2048/engine/network/table.hpp"
#include "games/2048/engine/risk.hpp"

namespace clew::twenty48 {

/// The trained evaluation for one size of board. It never changes, so searches can share one.
class Network {
 public:
  /// The head's weights are stored in fixed point, where this stands for 1.
  static constexpr float kHeadUnit = 65536;

  /// Reads one network of the engine's data. Throws core::Error on other bytes.
  Network(int size, std::string_view bytes);

  /// The risk of losing soon from a board that has been tilted and awaits its new tile.
  Risk riskOf(const BitGrid& grid, const BitGrid::Position& position) const;
  Risk riskOf(const RowGrid& grid, const RowGrid::Position& position) const;

  /// An embedding in fixed point, which fills one line of the cache.
  struct alignas(64) Row {
    using Shorts [[gnu::vector_size(2 * kUnits)]] = int16_t;

    Shorts low;
    Shorts high;
  };

 private:
  Head head_;
  /// The row of each feature's index. Most never occur in play, and share the first row, which is all zeros.
  Table<uint32_t> rowOf_;
  Table<Row> rows_{1};
};

core::Error notEngineData();

}  // namespace clew::twenty48
