#pragma once

#include <map>
#include <vector>

namespace clew::play {

/// Reorders the items so that those with different keys take turns, which brings the rare kinds early. It
/// keeps at most `most` of each kind.
template <class Item, class KeyOf>
std::vector<Item> inTurn(std::vector<Item> items, KeyOf keyOf, size_t most = SIZE_MAX) {
  std::map<int, size_t> seen;
  std::multimap<size_t, Item*> byTurn;
  for (Item& item : items) {
    if (const size_t turn = seen[static_cast<int>(keyOf(item))]++; turn < most) byTurn.emplace(turn, &item);
  }
  std::vector<Item> mixed;
  mixed.reserve(byTurn.size());
  for (const auto& [turn, item] : byTurn) mixed.push_back(std::move(*item));
  return mixed;
}

}  // namespace clew::play
