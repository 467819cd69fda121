// Leads a diver round a pillar on 12 m of rope, then winds it home.
#include <clew/rope.hpp>

#include <cstdio>

int main() {
  namespace rope = clew::rope;
  const rope::Scale scale(4096);  // units to the metre
  const auto at = [&](double x, double y) { return scale.toPoint(x, y); };

  const rope::World world({{at(3, -5), at(7, -5), at(7, 4), at(3, 4)}});
  const rope::Options options{
      .link = scale.toUnits(0.25), .radius = scale.toUnits(0.4), .limit = scale.toUnits(12)};
  rope::Rope hose(world, at(0, 0), options);

  for (const rope::Point push : {at(0, 0.1), at(0.1, 0), at(0, -0.1)}) {
    for (int step = 0; step < 90; ++step) {
      hose.slide({hose.end().x + push.x, hose.end().y + push.y});  // stops at rock and at the limit
      hose.relax({0, 3});                                          // a little weight; now draw hose.slack()
    }
  }
  std::printf("%.1f m of rope, round %zu corners\n", scale.fromUnits(hose.length()), hose.wraps().size());

  while (!hose.reel(scale.toUnits(0.2))) hose.relax();
  std::printf("home at %d, %d\n", hose.end().x, hose.end().y);
}
