#include "games/dive/caves/better_way.hpp"

#include "games/dive/caves/check.hpp"

namespace clew::dive {

std::optional<BetterWay> betterWay(const State& state) {
  std::optional<size_t> nearest;
  int32_t distance = 16 * kMetre;
  for (size_t i = 0; i < state.items.size(); ++i) {
    if (state.items[i].place != Item::Place::Lying || !isWithin(state.items[i].at, state.diver(), distance))
      continue;
    nearest = i;
    distance = core::length(state.items[i].at - state.diver());
  }
  if (!nearest || !isQuickToSearch(*state.cave)) return std::nullopt;
  const Item& item = state.items[*nearest];
  const PathFinder finder(state, state.cave->base, {.clamToll = 30 * kMetre});
  std::optional<Route> route = finder.routeTo(
      item.kind == Kind::Lamp ? ringOf(item.at, 2 * kMetre) : finder.hookPositions(item.at, 4 * kMetre));
  if (!route || hoseFor(state.world(), *route) > state.cave->hose) return std::nullopt;
  return BetterWay{*nearest, std::move(*route)};
}

}  // namespace clew::dive
