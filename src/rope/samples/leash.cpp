// A dog on 8 m of leash, tied to a wall of a tile map that is seen from above.
#include <clew/rope.hpp>

#include <array>
#include <cstdio>
#include <string_view>

int main() {
  namespace rope = clew::rope;
  const rope::Scale scale(4096);  // units to the metre
  constexpr std::array<std::string_view, 7> kMap{
      "############",  //
      "#..........#",  //
      "#...##.....#",  //
      "#...##.....#",  //
      "#..........#",  //
      "#..........#",  //
      "############",
  };
  const rope::World yard(
      rope::tiles({.columns = 12, .rows = 7, .size = scale.toUnits(1)}, [&](int column, int row) {
        return kMap[static_cast<size_t>(row)][static_cast<size_t>(column)] == '#';
      }));

  const rope::Options options{
      .link = scale.toUnits(0.25), .radius = scale.toUnits(0.3), .limit = scale.toUnits(8), .hang = true};
  rope::Rope leash = rope::Rope::tie(yard, scale.toPoint(1, 3), scale.toPoint(2, 3), options);

  for (const rope::Point run : {scale.toPoint(0, 0.05), scale.toPoint(0.05, 0), scale.toPoint(0, -0.05)}) {
    for (int step = 0; step < 100; ++step) {
      leash.slide({leash.end().x + run.x, leash.end().y + run.y});
      leash.relax();  // now draw leash.slack()
    }
  }
  std::printf("%.1f m of leash, round %zu corners\n", scale.fromUnits(leash.length()), leash.wraps().size());
}
