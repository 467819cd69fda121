#include "games/dive/caves/abyss/abyss.hpp"
#include "games/dive/caves/abyss/shaft.hpp"
#include "games/dive/caves/abyss/warren.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/caves/tiled_writer.hpp"
#include "games/dive/places.hpp"
#include "support/checks.hpp"

namespace clew::dive {
namespace {

using test::refusal;
using test::replaced;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using ui::Vec;

/// Saved by Tiled 1.8.
std::string features() { return test::fixture("caves/features.tmj"); }

TEST(Tiled, ReadsGroupsOffsetsRotationFractionsEllipsesAndProperties) {
  const Cave cave = readTiledMap(features()).cave;
  const auto corners = [](const std::vector<Vec>& places) {
    rope::Polygon outline;
    for (const Vec at : places) outline.push_back(toPoint(at));
    return outline;
  };
  EXPECT_EQ(cave.hose, centimetres(3250));
  EXPECT_EQ(kBiomeNames[cave.look], "garden");
  EXPECT_EQ(cave.base, place({6, 0.5F}));
  ASSERT_EQ(cave.things.size(), 9);
  EXPECT_EQ(cave.things[0].outline, corners({{3, 3}, {3, 5}, {2, 5}, {2, 3}}));
  EXPECT_EQ(cave.things[1].outline, corners({Vec{40.25F, 64.5F} * 0.0625F, Vec{72.75F, 64.5F} * 0.0625F,
                                             Vec{56.5F, 89.25F} * 0.0625F}));
  const rope::World boulder({cave.things[2].outline});
  EXPECT_TRUE(boulder.inside(toPoint(Vec{12.9F, 6})));
  EXPECT_FALSE(boulder.inside(toPoint(Vec{12.6F, 6.8F}))) << "an ellipse has no corners";
  EXPECT_EQ(cave.things[4].dx, -centimetresPerSecond(150));
  EXPECT_EQ(cave.things[5], makeThing(Kind::Shell, place({6.03125F, 10})));
  EXPECT_EQ(cave.things[6].opens, 0);
  EXPECT_EQ(std::pair(cave.things[7].opens, cave.things[7].opensBack), std::pair(kNoGate, 0));
  EXPECT_EQ(std::pair(cave.things[8].period, cave.things[8].shut), std::pair(480, 120));
  EXPECT_THAT(inspect(readTiledMap(features())).problems, IsEmpty());
}

TEST(Tiled, ReadsAMapTheSameHoweverItWasSaved) {
  const std::string map = features();
  std::string version19 = map;
  for (const char* name : {"Rock", "gate", "current", "base", "Shell", "anemone", "wheel", "clam"})
    version19 = replaced(version19, std::string("\"type\":\"") + name, std::string("\"class\":\"") + name);
  ASSERT_NE(version19, map);
  for (const std::string& saved : {"\xEF\xBB\xBF" + replaced(map, "\n", "\r\n"), replaced(map, "\n", ""),
                                   replaced(map, "\":", "\" :\t"), version19}) {
    EXPECT_EQ(readTiledMap(saved).cave, readTiledMap(map).cave);
  }
}

TEST(Tiled, ACapsuleHasRoundEndsAndStraightSides) {
  const rope::World capsule(
      {readTiledMap(replaced(features(), "\"ellipse\"", "\"capsule\"")).cave.things[2].outline});
  EXPECT_TRUE(capsule.inside(toPoint(Vec{12, 6.95F})));
  EXPECT_FALSE(capsule.inside(toPoint(Vec{12.9F, 6.9F})));
}

TEST(Tiled, RefusesByNameWhatItCannotRead) {
  const auto why = [](const std::string& from, const std::string& to) {
    return refusal([&] { readTiledMap(replaced(features(), from, to)); });
  };
  EXPECT_EQ(why("\"rotation\":90", "\"polyline\":[]"),
            "object 1 \"Риф\" at 32, 40: it is a polyline; close it into a polygon");
  EXPECT_THAT(why("\"rotation\":90", "\"gid\":4"), HasSubstr("tile object"));
  EXPECT_THAT(why("\"rotation\":90", "\"template\":\"reef.tx\""), HasSubstr("template"));
  EXPECT_THAT(why("orthogonal", "isometric"), HasSubstr("not \"isometric\""));
  EXPECT_THAT(why("\"Shell\"", "\"shel\""), HasSubstr("\"Κοχύλι\" at 97, 160: a point's class must be"));
  EXPECT_THAT(why("96.5", "1e300"), HasSubstr("beyond 4000 m"));
  EXPECT_THAT(why("\"value\":4", "\"value\":3"),
              HasSubstr("object 9 at 212, 96: \"opens\" names \"3\", but no shape"));
  EXPECT_THAT(why("-1.5", "-9"), HasSubstr("\"dx\" must be from -2.8 to 2.8"));
  EXPECT_THAT(why("32.5\"", "long\""), HasSubstr("\"hose\" must be a number"));
  EXPECT_THAT(refusal([] { readTiledMap("<?xml version=\"1.0\"?><map/>"); }),
              HasSubstr("save the map as JSON"));
}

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
  EXPECT_THAT(problemsOf(replaced(features(), "\"opens\"", "\"open\"")),
              ElementsAre("object 9 at 212, 96: \"open\" means nothing; is it meant to be \"opens\"?",
                          HasSubstr("the anemone opens nothing")));
  EXPECT_THAT(problemsOf(replaced(features(), "\"look\"", "\"looks\"")),
              ElementsAre(HasSubstr("meant to be \"look\"")));
  EXPECT_THAT(problemsAfter([](Cave& cave) { cave.par = 10 * kMetre; }),
              ElementsAre(HasSubstr("a par of 10.0 m cannot be met")));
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
