// One scene that uses each part of the library. Its twins in C and JavaScript must write the same bytes.
#include <clew/rope/swing.hpp>

#include <cstdio>

int main() {
  namespace rope = clew::rope;
  std::vector<rope::Polygon> rocks =
      rope::tiles({4, 1, 4000, {-8000, 12'000}}, [](int column, int) { return column != 2; });
  rocks.insert(rocks.begin(), rope::circle({4000, 5000}, 1500));
  rope::World world(rocks);
  world.add(rope::room(rope::box({-30'000, -30'000}, {30'000, 30'000}), 1000));
  rope::Rope line =
      rope::Rope::tie(world, {0, 0}, {9000, 0},
                      {.link = 800, .radius = 900, .limit = 20'000, .baseRadius = 500, .hang = true});
  const size_t paddle =
      line.addRock({.outline = rope::box({-3000, -100}, {3000, 100}), .pose = {{-6000, 3000}}}).value();
  rope::Swing swing{.gravity = {0, 40'000}};
  swing.push({9000, -9000});
  for (int step = 0; step < 300; ++step) {
    swing.step(line);
    if (step % 3 == 0) rope::Swing::climb(line, 20);
    line.drag(rope::Side::Base, {line.base().x - 30, line.base().y - 10});
    line.moveRock(0, {-20, -5});
    line.placeRock(paddle, {{-6000, 3000 + step}, rope::Scale::toAngle(step * 0.01)});
    line.relax({0, 11});
  }
  line.turnRock(1, {-4000, 14'000}, rope::Scale::toAngle(0.5));
  line.reel(700);
  for (const uint8_t byte : line.save()) std::printf("%02x", byte);
  std::printf("\n");
}
