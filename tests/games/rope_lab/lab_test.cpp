// The lab's simple rope, and what `clew rope trace` is made of.
#include "games/rope_lab/rules/lab.hpp"

#include "games/rope_lab/commands/svg.hpp"
#include "support/checks.hpp"
#include "support/random_dive.hpp"

namespace clew::rope_lab {
namespace {

using rope::Point;
using testing::HasSubstr;

struct Faults {
  int inRock = 0;
  int wrongSide = 0;
  int stuck = 0;
};

Faults faultsOf(Switches switches) {
  Faults faults;
  for (uint64_t seed = 0; seed < 12; ++seed) {
    // A thin diver, so that the rope passes close to rock.
    Lab lab(randomCave(seed, 24, 24, 50), {}, {.link = 2000, .radius = 200});
    lab.switches = switches;
    Wanderer wanderer(seed, 600, 12 * kMetre);
    for (int i = 0; i < 400; ++i) {
      lab.drag(wanderer.next(lab.diver()), 600);
      faults.inRock += static_cast<int>(!lab.linksInRock().empty());
    }
    faults.wrongSide += static_cast<int>(lab.wrongSide());
    int patience = 1000;
    while (patience > 0 && lab.reel(600) != Reeling::Home) {
      --patience;
      faults.inRock += static_cast<int>(!lab.linksInRock().empty());
    }
    faults.stuck += static_cast<int>(patience == 0);
  }
  return faults;
}

Lab afterABend(Switches switches) {
  Lab lab({}, {}, kDiveOptions);
  lab.switches = switches;
  for (int i = 0; i < 200; ++i) lab.drag(i < 40 ? Point{9000, 0} : Point{9000, 9000}, 300);
  return lab;
}

TEST(RopeLab, TheSimpleRopeFailsAndTheCuredOneDoesNot) {
  const Faults simple = faultsOf({});
  EXPECT_GT(simple.inRock, 0);
  EXPECT_GT(simple.wrongSide, 0);
  EXPECT_GT(simple.stuck, 0);
  EXPECT_GT(faultsOf({.veto = false}).wrongSide, simple.wrongSide);
  const Faults cured = faultsOf(Switches::cured());
  EXPECT_EQ(cured.inRock + cured.wrongSide + cured.stuck, 0);
}

TEST(RopeLab, EachStepCanBeSwitchedOff) {
  const auto onTrail = [](Point p) { return p.y == 0 || p.x == 9000; };
  EXPECT_EQ(afterABend({.payOut = false}).points().size(), 2);
  EXPECT_THAT(afterABend({.straighten = false}).points(), testing::Each(testing::Truly(onTrail)));
  EXPECT_THAT(afterABend({}).points(), testing::Not(testing::Each(testing::Truly(onTrail))));
}

TEST(RopeLab, ANewRockRestartsTheDiveUnlessItIsRefused) {
  Lab lab = afterABend(Switches::cured());
  EXPECT_THROW(lab.addRock({{-900, -900}, {900, -900}, {0, 900}}), rope::Error);
  EXPECT_EQ(lab.diver(), (Point{9000, 9000}));
  lab.addRock({{4000, 4000}, {6000, 4000}, {5000, 6000}});
  EXPECT_EQ(lab.diver(), Point{});
  EXPECT_TRUE(lab.switches.sweep);
  lab.removeRock(0);
  EXPECT_TRUE(lab.rocks().empty());
}

std::string sceneWith(const std::string& path,
                      const std::string& rock = "[[30,-99],[70,-99],[70,40],[30,40]]") {
  return R"({"base": [0, 0.0], "radius": 5, "obstacles": [)" + rock + R"(], "path": )" + path + "}";
}

TEST(RopeTrace, FollowsThePathAndReelsHome) {
  const Scene scene = parseScene(sceneWith("[[0,0],[0,60],[100,60],[100,0]]"));
  const Trace result = trace(scene, 32);
  EXPECT_EQ(result.taut, (Line{{0, 0}, {30, 40}, {70, 40}, {100, 0}}));
  EXPECT_EQ(result.length, 140);
  EXPECT_EQ(result.reel.back(), scene.base);
  EXPECT_THAT(drawSvg(scene, result), testing::AllOf(HasSubstr("<polygon"), HasSubstr(">reel<")));
}

std::string sceneWithSteps(const std::string& steps) {
  return R"({"base": [0, 0], "obstacles": [[[40,-20],[60,-20],[50,-10]], [[0,90],[99,90],[99,99],[0,99]]], "steps": [)" +
         steps + "]}";
}

TEST(RopeTrace, MovesBothEndsAndTheRocks) {
  const Trace result = trace(
      parseScene(sceneWithSteps(R"({"end": [100, 0]}, {"base": [10, 0]}, {"rock": 0, "by": [0, 40]})")), 32);
  EXPECT_EQ(result.taut, (Line{{10, 0}, {50, 30}, {100, 0}}));
  EXPECT_EQ(result.rocks[0], (Line{{40, 20}, {60, 20}, {50, 30}}));
}

TEST(RopeTrace, NamesTheStepAtFault) {
  const auto complaint = [](const std::string& step) {
    return test::refusal([&] { trace(parseScene(sceneWithSteps(R"({"end": [100, 0]}, )" + step)), 32); });
  };
  EXPECT_THAT(complaint(R"({"rock": 0, "by": [0, 200]})"), HasSubstr("steps[1]: the rock would crush"));
  EXPECT_THAT(complaint(R"({"rock": 0, "by": [-50, 15]})"),
              HasSubstr("steps[1]: the rock would run into the base"));
  EXPECT_THAT(complaint(R"({"rock": 2, "by": [0, 1]})"),
              HasSubstr("steps[1].rock: there is no obstacles[2]"));
  EXPECT_THAT(complaint(R"({"base": [50, 95]})"), HasSubstr("steps[1]: the move from (0, 0)"));
  EXPECT_THAT(complaint(R"({"end": [1, 1], "base": [2, 2]})"), HasSubstr(R"(steps[1]: expected "end")"));
  EXPECT_THAT(complaint("[1, 2]"), HasSubstr(R"(steps[1]: expected "end")"));
}

TEST(RopeTrace, NamesThePlaceOfBadInput) {
  const auto complaint = [](const std::string& text) {
    return test::refusal([&] { trace(parseScene(text), 32); });
  };
  EXPECT_THAT(complaint(sceneWith("[[0,0],[0,9],[100,0]]")), HasSubstr("path[2]: the move from (0, 9)"));
  EXPECT_THAT(complaint(sceneWith("[[0,0],[0,1.5]]")), HasSubstr("path[1]: 1.5 is not a whole number"));
  EXPECT_THAT(complaint(sceneWith("[[0,0],[0,4294967296]]")), HasSubstr("path[1]: 4294967296 is not from"));
  EXPECT_THAT(complaint(sceneWith("[[0,0],[1]]")), HasSubstr("path[1]: expected a point"));
  EXPECT_THAT(complaint(sceneWith("[]")), HasSubstr("it must be the base"));
  EXPECT_THAT(complaint(sceneWith("[[0,0]]", "[[9,9],[20,20],[30,30]]")),
              HasSubstr("obstacles[0]: it is flat"));
  EXPECT_THAT(complaint(sceneWith("[[0,0]]", "[[-9,-9],[9,-9],[0,9]]")), HasSubstr("base (0, 0) is inside"));
}

}  // namespace
}  // namespace clew::rope_lab
