#pragma once

#include "core/bytes.hpp"
#include "games/2048/engine/grids/bit_grid.hpp"
#include "games/2048/engine/network/table.hpp"
#include "games/2048/engine/risk.hpp"

namespace clew::twenty48 {

/// The n-tuple network that version 1 of the engine's data holds. It takes up to 128 MiB.
class TupleNetwork {
 public:
  /// Reads what follows the version.
  explicit TupleNetwork(core::ByteReader& reader);

  Risk riskOf(const BitGrid& grid, const BitGrid::Position& position) const;

 private:
  Table<int16_t> weights_;
};

}  // namespace clew::twenty48
