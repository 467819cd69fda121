#include <set>

#include "core/random.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/obvious_diver.hpp"
#include "games/dive/places.hpp"
#include "games/dive/play/progress.hpp"
#include "games/dive/rules/winch.hpp"
#include "games/dive/screen/story/stories.hpp"
#include "support/checks.hpp"
#include "support/stored_dives.hpp"

namespace clew::dive {
namespace {

Outcome outcomeOfStored(std::string_view cave, std::string_view kind) {
  return readOutcome(test::storedDive(cave, kind).record().result);
}

class EveryCave : public testing::TestWithParam<size_t> {
 protected:
  /// Runs a check on each cave of this test's region.
  static void forEach(const std::function<void(size_t chapter, std::string_view name)>& check) {
    for (size_t chapter = GetParam() * kCavesARegion; chapter < endOfRegion(GetParam()); ++chapter) {
      SCOPED_TRACE(kDives[chapter]);
      check(chapter, kDives[chapter]);
    }
  }
};

INSTANTIATE_TEST_SUITE_P(Campaign, EveryCave, testing::Range(size_t{0}, kRegions + 1));

TEST_P(EveryCave, HasStoredDivesThatTakeEveryPearlAndEarnEachMedal) {
  forEach([](size_t chapter, std::string_view name) {
    const Outcome pearls = outcomeOfStored(name, "pearls");
    EXPECT_EQ(std::tuple(pearls.won, pearls.pearls, pearls.blackouts), std::tuple(1, kPearlsADive, 0));
    EXPECT_EQ(startOf(name).count(Kind::Pearl), kPearlsADive);
    EXPECT_LE(pearls.ticks, 4 * 60 * kSecond);

    const Outcome par = outcomeOfStored(name, "par");
    EXPECT_TRUE(par.won == 1 && par.underPar());
    EXPECT_LT(startOf(name).cave->par, startOf(name).cave->hose);

    const Outcome time = outcomeOfStored(name, "time");
    EXPECT_TRUE(isInTime(chapter, time, {}));
    EXPECT_LE(medalTicks(chapter), time.ticks * 5 / 4 + int64_t{4} * kSecond) << "a real dive sets the medal";
  });
}

TEST_P(EveryCave, DefeatsTheObviousWayUnlessItIsARegionsFirst) {
  forEach([](size_t chapter, std::string_view name) {
    State state = startOf(name);
    watch(state, false);
    EXPECT_TRUE(chapter % kCavesARegion == 0 || !ObviousDiver(state).meetsPar());
  });
}

TEST(ObviousDiver, MeetsParWhereACaveHasNoCatch) {
  for (const std::string_view name : {"lagoon", "snap", "capstan", "tide-gate", "lair"})
    EXPECT_TRUE(ObviousDiver(startOf(name)).meetsPar()) << name;
}

TEST_P(EveryCave, HasNoGateThatCanBeSwumRound) {
  forEach([](size_t /*chapter*/, std::string_view name) {
    const State state = startOf(name);
    for (const Gate& shut : state.gates) {
      // The gate is a bar, so a way that is much shorter than any way round leads from one face to the other.
      const Fixed2 centre = centreOf(*shut.thing);
      const auto corner = [&](size_t i) { return toFixed(shut.thing->outline[i]); };
      const Fixed2 one = corner(1) - corner(0);
      const Fixed2 other = corner(2) - corner(1);
      const Fixed2 bar = core::length(one) > core::length(other) ? one : other;
      const Fixed2 across = core::resized({bar.y, -bar.x}, kMetre);
      const std::optional<Route> round = PathFinder(state, centre + across, {}).routeTo({centre - across});
      EXPECT_TRUE(!round || std::any_of(round->begin(), round->end(),
                                        [&](Fixed2 at) { return !isWithin(at, centre, 6 * kMetre); }))
          << "rock " << shut.rock;
    }
  });
}

testing::AssertionResult isClearOfRock(const State& state) {
  const auto isClear = [&](std::span<const rope::Point> line) {
    return std::adjacent_find(line.begin(), line.end(), [&](rope::Point a, rope::Point b) {
             return !state.world().clear(a, b);
           }) == line.end();
  };
  for (const Diver& diver : state.divers) {
    const std::vector<Fixed2> rim = ringOf(diver.at(), kDiverRadius - 4);
    if (!std::all_of(rim.begin(), rim.end(), [&](Fixed2 p) { return diver.sees(p); }))
      return testing::AssertionFailure() << "a diver is in rock";
    if (!isClear(diver.hose.taut()) || !isClear(diver.hose.slack()))
      return testing::AssertionFailure() << "the hose is in rock";
  }
  if (!isWithin(toFixed(state.divers.back().hose.base()),
                state.divers.size() > 1 ? state.lead().at() : state.cave->base, kMetre / 4))
    return testing::AssertionFailure() << "the hose has come apart";
  // The winch may let out a little more, to get a diver round a bump.
  if (state.hoseOut() >
      state.cave->hose + (state.winch.ticks > 0 ? kMetre : 0) + (state.movers.empty() ? 0 : kMetre))
    return testing::AssertionFailure() << "too much hose is out";
  return testing::AssertionSuccess();
}

void swimAtRandom(State& state, core::Random& random) {
  std::array<Command, 2> commands;
  for (int tick = 0; tick < 20 * kSecond && !isOver(state); ++tick) {
    for (Command& command : std::span(commands).first(state.divers.size())) {
      if (random.below(35) == 0)
        command = {static_cast<core::Angle>(random.below(256)), 3, false, random.below(25) == 0};
      command.hook = random.below(50) == 0;
    }
    advance(state, packCommand(commands[0], commands[1]));
    ASSERT_TRUE(isClearOfRock(state)) << "at tick " << state.ticks;
  }
}

void reelHome(State& state) {
  int32_t longestShut = 0;
  for (const Clam& clam : state.clams) longestShut = std::max(longestShut, clam.thing->shut);
  for (int winding = 0, waiting = 0; state.hoseOut() > 0 && !isOver(state);) {
    ++(isHeldByClam(state) ? waiting : winding);
    advance(state, packCommand({.reel = true}));
    ASSERT_TRUE(isClearOfRock(state)) << "at tick " << state.ticks;
    ASSERT_LE(winding, 8 * kSecond);
    ASSERT_LE(waiting, longestShut);
  }
}

// Random play starts at moments of a whole dive, so at every depth and behind every gate.
TEST_P(EveryCave, AfterAnyInputNothingIsInRockAndReelBringsTheDiversHomeInTime) {
  forEach([](size_t chapter, std::string_view name) {
    const record::Playthrough dive = test::storedDive(name, "pearls");
    for (uint64_t seed = 0; seed < test::runsOr(2); ++seed) {
      SCOPED_TRACE(seed);
      core::Random random(seed * kDives.size() + chapter);
      State state =
          record::as<State>(*dive.seek(static_cast<size_t>(random.below(static_cast<int>(dive.steps())))))
              .state();
      watch(state, true);
      swimAtRandom(state, random);
      if (!HasFatalFailure()) reelHome(state);
      if (HasFatalFailure()) return;
    }
  });
}

TEST(Campaign, EachCaveStatesAnIdeaOfItsOwnAndTogetherTheyLastAnEvening) {
  std::set<std::string> ideas;
  int64_t ticks = 0;
  for (size_t chapter = 0; chapter < kDives.size(); ++chapter) {
    const TiledMap map = readTiledMap(core::findAsset(caveMaps(), kDives[chapter]));
    EXPECT_THAT(map.idea, testing::MatchesRegex("[A-Z][^.]{30,}\\.")) << kDives[chapter];
    EXPECT_TRUE(ideas.insert(map.idea).second);
    EXPECT_EQ(map.cave.buddy > 0, chapter >= kSoloCaves);
    if (chapter >= kSoloCaves) continue;
    EXPECT_EQ(map.cave.look, lookOfRegion(Site::campaign(chapter).region()));
    const std::string links = test::fixture("dives/" + std::string(kDives[chapter]) + ".txt");
    ticks += std::ssize(record::parseLink(core::words(core::lines(links).front()).back()).record.inputs);
  }
  EXPECT_GE(ticks, 45 * 60 * kSecond);
}

TEST(Campaign, OnlyACaveWithSomethingNewNeedsTheSecondRules) {
  EXPECT_EQ(test::storedDive("shallows", "time").record().rules, 1);
  EXPECT_EQ(test::storedDive("lagoon", "time").record().rules, 1);
  EXPECT_EQ(test::storedDive("cargo", "time").record().rules, 2);
  EXPECT_EQ(test::storedDive("lifeline", "time").record().rules, 2);
}

}  // namespace
}  // namespace clew::dive
