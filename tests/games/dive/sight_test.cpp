#include "games/dive/caves/sight.hpp"

#include <set>

#include "games/dive/caves/abyss/abyss.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/caves/path_finder.hpp"
#include "games/dive/rules/cave.hpp"
#include "games/dive/rules/rules.hpp"
#include "support/checks.hpp"
#include "support/random_dive.hpp"

namespace clew::dive {
namespace {

/// Some lie outside a cave of 60 m.
std::vector<Fixed2> freePlaces(const rope::World& world, core::Random& random, size_t count) {
  std::vector<Fixed2> places;
  while (places.size() < count) {
    const Fixed2 at{random.below(70 * kMetre) - 35 * kMetre, random.below(70 * kMetre) - 35 * kMetre};
    if (!world.inside(toPoint(at))) places.push_back(at);
  }
  return places;
}

TEST(Sight, MissesNothingInViewAndRulesOutMostOfTheRest) {
  size_t hidden = 0;
  size_t given = 0;
  for (uint64_t seed = 0; seed < test::runsOr(8); ++seed) {
    core::Random random(seed);
    const rope::World world(rope_lab::randomCave(seed, 60, 60, 40 * static_cast<int>(seed % 8)));
    const std::vector<Fixed2> marks = freePlaces(world, random, 400);
    const Sight sight = sightOf(marks, world.rocks());
    for (const Fixed2 eye : freePlaces(world, random, 30)) {
      const std::vector<size_t> list = sight(eye);
      const std::set seen(list.begin(), list.end());
      for (size_t i = 0; i < marks.size(); ++i) {
        const bool inView = world.clear(toPoint(eye), toPoint(marks[i]));
        ASSERT_TRUE(!inView || seen.contains(i)) << "seed " << seed << ", mark " << i;
        hidden += inView ? 0 : 1;
        given += !inView && seen.contains(i) ? 1 : 0;
      }
    }
  }
  EXPECT_LT(given, hidden / 10);
}

/// Rows of small rocks in open water, where the view down each row is long.
Cave orchard(core::Random& random) {
  Cave cave{.hose = kLongestHose};
  for (int i = 0; i < 400; ++i) {
    const Fixed2 at{(1 + 3 * (i % 20)) * kMetre, (3 + 3 * (i / 20)) * kMetre + random.below(kMetre / 4)};
    cave.things.push_back(
        {.kind = Kind::Rock,
         .outline = {toPoint(at), toPoint(at + Fixed2{kMetre, 0}), toPoint(at + Fixed2{kMetre, kMetre}),
                     toPoint(at + Fixed2{0, kMetre})}});
    if (i % 19 == 0) cave.things.push_back({.kind = Kind::Shell, .at = at + Fixed2{2 * kMetre, 2 * kMetre}});
  }
  return cave;
}

TEST(PathFinder, AQuickSearchNeedsHardlyMoreHoseThanAFullOne) {
  for (uint64_t seed = 0; seed < test::runsOr(10); ++seed) {
    core::Random random(seed);
    const bool crowded = seed == kRegions;
    const State state = start(seed < kRegions ? campaignCave((seed + 1) * kCavesARegion - 1, 1)
                              : crowded       ? orchard(random)
                                              : generateCave({seed, 1 + random.below(9)}, kNewestGenerator));
    const PathFinder full(state, state.cave->base, {});
    const PathFinder quick(state, state.cave->base, {}, PathFinder::Search::Quick);
    for (const Item& item : state.items) {
      const auto hoseBy = [&](const PathFinder& finder) {
        const std::optional<Route> route = finder.routeTo(finder.hookPositions(item.at, 4 * kMetre));
        return route ? finder.hoseFor(*route) : 0;
      };
      EXPECT_NEAR(hoseBy(quick), hoseBy(full), crowded ? hoseBy(full) / 100 : 0) << seed;
    }
  }
}

}  // namespace
}  // namespace clew::dive
