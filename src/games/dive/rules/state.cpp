#include "games/dive/rules/state.hpp"

#include <algorithm>

namespace clew::dive {

std::optional<int32_t> State::pinch() const {
  std::optional<int32_t> first;
  for (const Clam& clam : clams) {
    if (clam.pinch && (!first || *clam.pinch < *first)) first = clam.pinch;
  }
  return first;
}

int State::count(Kind kind) const {
  return static_cast<int>(
      std::count_if(items.begin(), items.end(), [&](const Item& item) { return item.kind == kind; }));
}

int State::count(Kind kind, Item::Place place) const {
  return static_cast<int>(std::count_if(items.begin(), items.end(), [&](const Item& item) {
    return item.kind == kind && item.place == place;
  }));
}

}  // namespace clew::dive
