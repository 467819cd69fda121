#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/2048/engine/features.hpp"
#include "games/2048/engine/risk.hpp"
#include "games/2048/engine/table.hpp"

namespace clew::twenty48 {

/// The trained evaluation, in integers. It takes up to 128 MiB and never changes, so searches can share one.
class Network {
 public:
  /// The first bytes of the network's data.
  static constexpr std::string_view kSignature = "clew-2048-network\n";
  static constexpr uint64_t kVersion = 1;

  /// Weights are log odds of losing, in fixed point. This value stands for 1.
  static constexpr int kUnit = 1024;

  /// Loads the engine's unzipped data. Throws core::Error on any other bytes.
  explicit Network(std::string_view data);

  /// The risk of losing soon from a board that has been tilted and awaits its new tile. `sum`
  /// is the total of its tiles.
  Risk riskOf(Bits bits, int32_t sum) const;

 private:
  Table<int16_t> weights_{kWeights};
  std::vector<Risk> risks_;  // by log odds
};

}  // namespace clew::twenty48
