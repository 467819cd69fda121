#include "games/dive/caves/abyss/plot.hpp"

#include <cstdlib>

namespace clew::dive {

Fixed2 Plot::towardExit(int32_t distance) const {
  return {static_cast<int32_t>(core::dot(frame_.out, across())) * distance,
          static_cast<int32_t>(core::dot(frame_.out, frame_.in)) * distance};
}

void Plot::tunnel(Fixed2 from, Fixed2 to, int32_t radius, Carving::Finish finish) {
  carving_.tunnel(placed(from), placed(to), radius, finish);
}

void Plot::hall(Fixed2 centre, Fixed2 half) {
  carving_.hall(placed(centre), {std::abs(turned(half).x), std::abs(turned(half).y)});
}

void Plot::doors(int32_t distance) {
  tunnel({0, -kHalf}, {0, -distance}, kDoorRadius);
  tunnel(towardExit(kHalf), towardExit(distance), kDoorRadius);
}

Thing& Plot::add(Kind kind, Fixed2 at) {
  return cave_.things.emplace_back(makeThing(kind, inUnits(placed(at))));
}

Thing& Plot::addBox(Kind kind, Fixed2 centre, Fixed2 half) {
  Thing& box = cave_.things.emplace_back(makeThing(kind));
  for (const Fixed2 corner : {Fixed2{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}})
    box.outline.push_back(toPoint(inUnits(placed(centre + corner))));
  return box;
}

void Plot::addIsland(Fixed2 centre, Fixed2 half) {
  constexpr int kCorners = 10;
  Thing& island = cave_.things.emplace_back(makeThing(Kind::Rock));
  for (int i = 0; i < kCorners; ++i) {
    const Fixed2 spoke = core::polar(static_cast<core::Angle>(i * 256 / kCorners),
                                     i % (kCorners / 2) == 0 ? 100 : roll(86, 104));
    island.outline.push_back(
        toPoint(inUnits(placed(centre + Fixed2{spoke.x * half.x / 100, spoke.y * half.y / 100}))));
  }
}

int32_t Plot::addGate() {
  constexpr int32_t kAcross = kDoorRadius + 110;
  const Fixed2 at = towardExit(kHalf - 40);
  addBox(Kind::Gate, at, at.x == 0 ? Fixed2{kAcross, 30} : Fixed2{30, kAcross});
  return static_cast<int32_t>(cave_.count(Kind::Gate)) - 1;
}

void Plot::aim(Thing& thing, Fixed2 units) const {
  thing.dx = turned(units).x;
  thing.dy = turned(units).y;
}

}  // namespace clew::dive
