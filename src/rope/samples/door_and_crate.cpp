// A pushed crate carries a cable along, and a door swings shut until the cable is in its way.
#include <clew/rope.hpp>

#include <cstdio>

int main() {
  namespace rope = clew::rope;
  const rope::Scale scale(4096);  // units to the metre
  const auto at = [&](double x, double y) { return scale.toPoint(x, y); };

  const rope::World walls({rope::box(at(0, -9), at(0.2, -1)), rope::box(at(0, 1), at(0.2, 9))});
  rope::Rope cable =
      rope::Rope::tie(walls, at(-8, 0), at(4, 0), {.link = scale.toUnits(0.25), .limit = scale.toUnits(14)});
  const size_t crate = cable.addRock({rope::box(at(-5, -2), at(-4, -1))}).value();
  const size_t door = cable.addRock({rope::box(at(0, -1.1), at(2.2, -1))}).value();

  while (cable.moveRock(crate, at(0, 0.05)) == rope::Stop::None) cable.relax();
  std::printf("the crate went %.1f m before the cable held it\n",
              scale.fromUnits(cable.world().pose(crate).at.y));
  cable.removeRock(crate);

  rope::Stop stop = rope::Stop::None;
  while (stop == rope::Stop::None) stop = cable.turnRock(door, at(0.1, -1), rope::degrees(2));
  if (stop == rope::Stop::Crush) std::puts("the door is on the cable: stop it, or cut the cable");
}
