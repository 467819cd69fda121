#include "games/dive/rules/state.hpp"

#include <algorithm>

namespace clew::dive {

int32_t State::hoseOut() const {
  int64_t sum = 0;
  for (const Diver& diver : divers) sum += diver.hose.length();
  return static_cast<int32_t>(sum);
}

std::optional<int32_t> State::pinch() const {
  std::optional<int32_t> first;
  const auto note = [&first](std::optional<int32_t> place) {
    if (place && (!first || *place < *first)) first = place;
  };
  for (const Clam& clam : clams) note(clam.pinch);
  for (const Mover& mover : movers) note(mover.pinch);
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
