#pragma once

#include <map>
#include <optional>

#include "games/2048/engine/network/network.hpp"
#include "games/2048/engine/network/tuple_network.hpp"

namespace clew::twenty48 {

/// The engine's data: a network for each size of board.
class Networks {
 public:
  /// The first bytes of the data.
  static constexpr std::string_view kSignature = "clew-2048-network\n";
  static constexpr uint64_t kVersion = 2;

  /// Loads the unzipped data. Throws core::Error on any other bytes.
  explicit Networks(std::string data);
  Networks(const Networks&) = delete;
  Networks& operator=(const Networks&) = delete;

  /// Null if the data has none for that size.
  const Network* forSize(int size) const;
  /// Null unless the data is of version 1, which has only this one, for 4 x 4.
  const TupleNetwork* tuples() const { return tuples_ ? &*tuples_ : nullptr; }

 private:
  /// The networks live in it.
  std::string data_;
  std::map<int, Network> networks_;
  std::optional<TupleNetwork> tuples_;
};

/// The bytes of each network in the data, by the size of its board. Version 1 has none of this kind.
std::map<int, std::string_view> splitNetworks(std::string_view data);

}  // namespace clew::twenty48
