#include "games/dive/rules/contact.hpp"

#include <algorithm>

namespace clew::dive {

std::optional<int32_t> touchOf(const rope::Rope& hose, Fixed2 place, int32_t reach) {
  const std::span<const rope::Point> taut = hose.taut();
  for (size_t i = 1; i < taut.size(); ++i) {
    const Fixed2 from = toFixed(taut[i - 1]);
    const Fixed2 to = toFixed(taut[i]);
    if (place.y + reach < std::min(from.y, to.y) || place.y - reach > std::max(from.y, to.y)) continue;
    const Fixed2 nearest = nearestOn(from, to, place);
    if (!isWithin(nearest, place, reach)) continue;
    // The hose may lie on rock, and rounding may put the point just inside it.
    const Fixed2 beside = nearest + core::resized(place - nearest, centimetres(2));
    if (!hose.world().clear(toPoint(place), toPoint(beside))) continue;
    int32_t along = core::length(nearest - from);
    for (size_t leg = 1; leg < i; ++leg) along += core::length(toFixed(taut[leg]) - toFixed(taut[leg - 1]));
    return along;
  }
  return std::nullopt;
}

int32_t loopOf(const rope::Rope& hose, size_t rock) {
  int32_t corners = 0;
  for (const rope::Wrap& wrap : hose.wraps()) {
    if (wrap.rock == rock) corners += wrap.turn;
  }
  return corners;
}

}  // namespace clew::dive
