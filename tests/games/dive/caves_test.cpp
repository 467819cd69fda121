#include "games/dive/caves/abyss/abyss.hpp"
#include "games/dive/caves/abyss/shaft.hpp"
#include "games/dive/caves/abyss/warren.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/caves/tiled/writer.hpp"
#include "games/dive/places.hpp"
#include "support/checks.hpp"

namespace clew::dive {
namespace {

using test::refusal;
using test::replaced;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> problemsOf(const std::string& map) {
  std::vector<std::string> lines;
  for (const Problem& problem : inspect(readTiledMap(map)).problems)
    lines.emplace_back(problem.words().what());
  return lines;
}

template <class Change>
std::vector<std::string> problemsAfter(Change change) {
  Cave cave = shaftWith(2);
  change(cave);
  return problemsOf(writeTiledMap(cave));
}

TEST(Check, NamesEachFaultWithItsObjectAndPlace) {
  EXPECT_THAT(problemsOf(writeTiledMap(shaftWith(0.85F))), IsEmpty());
  EXPECT_THAT(problemsOf(writeTiledMap(shaftWith(0.7F))),
              ElementsAre(testing::MatchesRegex("object 2 at 160, 640: the passage to the shell is narrower "
                                                "than the diver at 25[67], [23][0-9][0-9].*")));
  EXPECT_THAT(problemsOf(writeTiledMap(shaftWith(0))),
              ElementsAre("object 2 at 160, 640: no water leads to the shell"));
  EXPECT_THAT(problemsOf(replaced(writeTiledMap(shaftWith(2)), "\"base\"", "\"pearl\"")),
              ElementsAre(HasSubstr("it has no base")));
  EXPECT_THAT(problemsAfter([](Cave& cave) { cave.things[0].at = place({5, 9}); }),
              ElementsAre("object 2 at 160, 288: the shell is inside rock"));
  EXPECT_THAT(problemsAfter([](Cave& cave) { cave.hose = 13 * kMetre; }),
              ElementsAre(HasSubstr("beyond the hose: it needs 14.")));
  EXPECT_THAT(problemsAfter([](Cave& cave) { cave.hose = 15 * kMetre; }), IsEmpty());
  EXPECT_THAT(problemsAfter([](Cave& cave) { cave.base = place({0.1F, 1}); }),
              ElementsAre(HasSubstr("object 1 at 3, 32: the base is inside rock, or too near")));
  EXPECT_THAT(
      problemsAfter([](Cave& cave) { std::swap(cave.things[4].outline[0], cave.things[4].outline[1]); }),
      ElementsAre(HasSubstr("object 6 at 256, 256: its outline")));
  EXPECT_THAT(
      problemsAfter([](Cave& cave) { cave.things.push_back(makeThing(Kind::Wheel, place({1.5F, 5}))); }),
      ElementsAre(HasSubstr("for the loop")));
}

TEST(Check, NoticesSlipsThatWouldChangeTheCaveSilently) {
  EXPECT_THAT(problemsOf(replaced(test::fixture("caves/features.tmj"), "\"opens\"", "\"open\"")),
              ElementsAre("object 9 at 212, 96: \"open\" means nothing; is it meant to be \"opens\"?",
                          HasSubstr("the anemone opens nothing")));
  EXPECT_THAT(problemsOf(replaced(test::fixture("caves/features.tmj"), "\"look\"", "\"looks\"")),
              ElementsAre(HasSubstr("meant to be \"look\"")));
  EXPECT_THAT(problemsAfter([](Cave& cave) { cave.par = 10 * kMetre; }),
              ElementsAre(HasSubstr("a par of 10.0 m cannot be met")));
}

TEST(Check, NamesAShapeThatIsBuriedButNotOneThatComesOutOfTheRock) {
  const auto withSluiceSliding = [](int32_t dy) {
    return problemsAfter([dy](Cave& cave) {
      Thing sluice = makeThing(Kind::Sluice);
      sluice.outline = box(Kind::Sluice, {2, 8.5F, 2, 0.5F}).outline;
      sluice.dy = dy;
      cave.things.push_back(sluice);
    });
  };
  EXPECT_THAT(withSluiceSliding(kMetre / 2), ElementsAre(HasSubstr("the sluice is inside rock")));
  EXPECT_THAT(withSluiceSliding(3 * kMetre), IsEmpty());
}

TEST(Check, KnowsThatAGateCannotBeOpenedFromBehind) {
  const auto withAnemoneAt = [](float y) {
    return problemsAfter([y](Cave& cave) {
      cave.things.push_back(box(Kind::Gate, {7, 8.5F, 4, 1}));
      cave.things.push_back(makeThing(Kind::Anemone, place({3, y})));
      cave.things.back().opens = 0;
    });
  };
  EXPECT_THAT(withAnemoneAt(5), IsEmpty());
  EXPECT_THAT(withAnemoneAt(15), testing::Contains(HasSubstr("what opens this gate is out of reach")));
}

TEST(Check, PassesTheCampaignAndEachCaveSurvivesARecordAndAMap) {
  for (const core::Asset& map : caveMaps()) {
    const TiledMap drawing = readTiledMap(map.bytes);
    EXPECT_THAT(problemsOf(std::string(map.bytes)), IsEmpty()) << map.name;
    EXPECT_EQ(parseCave(formatCave(drawing.cave)), drawing.cave);
    EXPECT_EQ(readTiledMap(writeTiledMap(drawing.cave)).cave, drawing.cave);
  }
}

TEST(Campaign, TheFirstCaveThatComesWithThePageIsTheOneInItsMap) {
  EXPECT_EQ(campaignDive(0).cave, formatCave(campaignCave(0, 1)));
}

class EveryEdition : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Abyss, EveryEdition, testing::Range(1, kNewestGenerator + 1));

TEST_P(EveryEdition, EveryCavePassesTheCheckAndIsFinishedWithinPar) {
  for (uint64_t seed = 0; seed < test::runsOr(4); ++seed) {
    SCOPED_TRACE(seed);
    const std::string map = writeTiledMap(generateCave({seed, 1 + static_cast<int>(seed % 16)}, GetParam()));
    EXPECT_THAT(problemsOf(map), IsEmpty());
    const State end = autoDive(start(readTiledMap(map).cave)).state();
    EXPECT_TRUE(isWon(end));
    EXPECT_EQ(end.count(Kind::Pearl, Item::Place::Delivered), 3);
    EXPECT_LE(end.mostHose, end.cave->par);
  }
}

TEST(Abyss, EachLevelIsDeeperAndASeedAlwaysGivesTheSameCave) {
  for (const auto dig : {digShaft, digWarren}) {
    int32_t last = 0;
    for (const int level : {1, 2, 6, 7, 8, 13, 14, kDeepestLevel}) {
      core::Random random(static_cast<uint64_t>(level));
      const int32_t depth = dig(random, level).depth();
      EXPECT_GT(depth, std::exchange(last, depth));
    }
  }
  EXPECT_EQ(generateCave({5, 1}, kNewestGenerator), generateCave({5, 1}, kNewestGenerator));
  EXPECT_NE(generateCave({5, 1}, kNewestGenerator), generateCave({6, 1}, kNewestGenerator));
}

TEST(Abyss, TheWarrenMixesEveryKindOfThing) {
  std::set<Kind> kinds;
  for (uint64_t seed = 0; seed < 10; ++seed) {
    core::Random random(seed);
    for (const Thing& thing : digWarren(random, 8).things) kinds.insert(thing.kind);
  }
  EXPECT_EQ(kinds.size(), allSpecies().size());
}

}  // namespace
}  // namespace clew::dive
