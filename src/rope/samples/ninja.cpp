// A ninja rope: shoot at the ceiling, swing and climb, let go, and shoot again.
#include <clew/rope/swing.hpp>

#include <cstdio>

int main() {
  namespace rope = clew::rope;
  const rope::Scale scale(4096);  // units to the metre, with y down
  const auto at = [&](double x, double y) { return scale.toPoint(x, y); };

  rope::World cave;
  cave.add(rope::room(rope::box(at(0, 0), at(60, 12)), scale.toUnits(1)));
  rope::Rope line(cave, at(2, 5), {.link = scale.toUnits(0.25), .radius = scale.toUnits(0.3)});
  rope::Swing ninja{.gravity = at(0, 9.81)};

  for (int swing = 0; swing < 3; ++swing) {
    const rope::Point from = line.end();
    const rope::Point hook =
        cave.cast(from, {from.x + scale.toUnits(20), from.y - scale.toUnits(20)}).value();
    line.retie(hook, 0);
    line.setLimit(line.length());
    while (line.end().x < hook.x + scale.toUnits(2)) {
      rope::Swing::climb(line, scale.toUnits(0.01));
      ninja.step(line);
    }
    line.setLimit(0);  // let go
    for (int step = 0; step < 20; ++step) ninja.step(line);
  }
  std::printf("%.0f m along after three swings\n", scale.fromUnits(line.end().x));
}
