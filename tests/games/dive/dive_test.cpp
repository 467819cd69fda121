#include "core/random.hpp"
#include "games/dive/caves/campaign.hpp"
#include "games/dive/caves/tiled.hpp"
#include "games/dive/rules/hook.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/lighting.hpp"
#include "support/checks.hpp"

namespace clew::dive {
namespace {

using test::refusal;
using test::replaced;
using testing::HasSubstr;
using ui::Vec;
using Kind = Find::Kind;
using Place = Item::Place;
using Route = std::vector<Vec>;

const Route kToFirstShell{{16, 5}, {15.8F, 10.5F}};
const Route kToGrotto{{13, 6.5F}, {10.6F, 9.5F}, {11, 19}, {9.5F, 22}};
const Route kToFarTunnel{{26.5F, 7}, {30.2F, 13}, {34, 17.5F}, {35.5F, 21.8F}, {37.2F, 22.9F}};
const Route kToWestPearl{{13, 6.5F}, {10.6F, 9}, {9.5F, 13.8F}, {7, 14}};
const Route kToDeepPearl{{24.3F, 6}, {24.3F, 15}, {25, 20}, {24, 22.5F}};
const Route kToEastPearl{{26.5F, 6}, {31, 7.6F}, {33, 9.8F}, {37.5F, 10.8F}, {38.6F, 12.4F}};

/// Plays through the ordinary inputs.
struct Diver {
  Events step(Command command) { return advance(state, packCommand(command)); }
  Vec at() const { return metres(state.diver()); }

  /// False if some place is not reached within ten seconds.
  bool swim(const Route& route) {
    for (const Vec goal : route) {
      for (int tick = 0; length(goal - at()) > 0.4F && !isOver(state); ++tick) {
        if (tick == 10 * kTicksPerSecond) return false;
        step({toAngle(goal - at()), Command::kFullEffort});
      }
    }
    return true;
  }

  void hook() {
    step({.hook = true});
    while (state.hook.phase != Hook::Phase::Stowed) step({});
  }

  /// The seconds that it takes.
  float reel() {
    int ticks = 0;
    for (; state.hose.length() > 0 && ticks < 3600; ++ticks) step({.reel = true});
    return ui::real(ticks) / kTicksPerSecond;
  }

  State state = start(optionsOfDive(kShallows));
};

TEST(Shallows, CanBeFinishedWithEveryPearl) {
  Diver diver;
  for (const Route& route : {kToWestPearl, kToDeepPearl, kToEastPearl}) {
    ASSERT_TRUE(diver.swim(route));
    diver.hook();
    ASSERT_TRUE(diver.swim({route.rbegin(), route.rend()}) && diver.swim({{20, 1.5F}}));
  }
  EXPECT_EQ(diver.state.count(Kind::Pearl, Place::Delivered), 3);
  for (const Route& route : {kToFirstShell, kToGrotto, kToFarTunnel}) {
    EXPECT_FALSE(isOver(diver.state));
    ASSERT_TRUE(diver.swim(route));
    diver.hook();
    diver.reel();
  }
  EXPECT_TRUE(isOver(diver.state));
  EXPECT_EQ(scoreOf(diver.state), 6);
}

TEST(Shallows, TheFarShellIsBeyondTheHoseButNotBeyondTheHook) {
  Diver diver;
  ASSERT_TRUE(diver.swim(kToFarTunnel));
  EXPECT_FALSE(diver.swim({metres(diver.state.items[2].at)}));
  EXPECT_LT(metres(diver.state.hoseLeft()), 0.05);
  EXPECT_EQ(diver.state.items[2].place, Place::Lying);
  diver.hook();
  EXPECT_EQ(diver.state.items[2].place, Place::Carried);
}

TEST(Dive, WrappingSpendsHoseAndUnwrappingGivesItBack) {
  Diver diver;
  const Route round{{24.5F, 5}, {24.3F, 10.8F}, {20, 11.5F}, {15.9F, 10.5F}, {15.9F, 5.5F}, {20, 4}};
  ASSERT_TRUE(diver.swim(round));
  EXPECT_GT(metres(diver.state.hose.length()), 18);
  ASSERT_TRUE(diver.swim({round.rbegin(), round.rend()}) && diver.swim({{20, 4}}));
  EXPECT_LT(metres(diver.state.hose.length()), 3.5);
}

TEST(Dive, TheWinchWaitsForAPearlAndThenLeavesItWhereItWas) {
  Diver diver;
  ASSERT_TRUE(diver.swim(kToDeepPearl));
  diver.hook();
  for (int tick = 0; tick < kTicksPerSecond / 2; ++tick) diver.step({.reel = true});
  EXPECT_EQ(diver.state.count(Kind::Pearl, Place::Carried), 1);
  const Vec where = diver.at();
  diver.reel();
  EXPECT_EQ(diver.state.count(Kind::Pearl, Place::Lying), 3);
  EXPECT_LT(length(metres(diver.state.items[4].at) - where), 0.3);
}

TEST(Dive, TheHookPullsTheDiverToRockAndCannotReachThroughIt) {
  Diver diver;
  ASSERT_TRUE(diver.swim({{20, 2.5F}}));
  diver.step({.hook = true, .aim = 64});
  for (int tick = 0; tick < kTicksPerSecond * 3 / 4; ++tick) diver.step({});
  EXPECT_GT(diver.at().y, 5.5);

  ASSERT_TRUE(diver.swim({{24.3F, 6}, {24.3F, 12}, {19, 15}, {16.5F, 17.8F}}));
  const Fixed2 shell = diver.state.items[0].at;
  ASSERT_LT(core::length(shell - diver.state.diver()), kHookRange);
  EXPECT_EQ(bestTarget(diver.state, toAngle(metres(shell) - diver.at())).kind, Target::Kind::Rock);
}

TEST(Dive, ADriftingDiverComesToRestAndStaysUnderWater) {
  Diver diver;
  for (int tick = 0; tick < 120; ++tick) diver.step({224, Command::kFullEffort});
  for (int tick = 0; tick < 120; ++tick) diver.step({});
  EXPECT_EQ(diver.state.velocity, Fixed2{});
  EXPECT_GT(diver.state.diver().y, diver.state.cave->surface());
}

TEST(Dive, AfterAnyInputTheHoseIsClearOfRockAndReelBringsTheDiverHomeInTime) {
  for (uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Diver diver;
    core::Random random(seed);
    Command command;
    for (int tick = 0; tick < 2400; ++tick) {
      if (tick % 40 == 0)
        command = {static_cast<core::Angle>(random.below(192) - 32), 3, false, random.below(25) == 0};
      command.hook = random.below(50) == 0;
      diver.step(command);
      ASSERT_GE(diver.state.hoseLeft(), 0);
    }
    const auto slack = diver.state.hose.slack();
    for (size_t i = 1; i < slack.size(); ++i) ASSERT_TRUE(diver.state.world.clear(slack[i - 1], slack[i]));
    EXPECT_LT(diver.reel(), 8);
    EXPECT_EQ(diver.state.diver(), diver.state.cave->base);
  }
}

TEST(Dive, CommandsAndCavesSurviveTheRecord) {
  for (const Command command : {Command{}, Command{255, 3, true, true, 255}, Command{7, 1, false, true, 0}}) {
    EXPECT_EQ(unpackCommand(packCommand(command)), command);
  }
  const Cave cave = readTiledMap(core::findAsset(caveMaps(), kShallows));
  EXPECT_EQ(parseCave(formatCave(cave)), cave);
  EXPECT_FALSE(isLegal(start(cave), 1U << 21));
  EXPECT_EQ(refusal([] { start({{"cave", "hose 9999\nlava 1 2"}}); }),
            "its cave: line 2: \"lava 1 2\" is not part of a cave");
}

const std::string kMap = R"({"orientation": "orthogonal", "tilewidth": 16, "tileheight": 16,
  "properties": [{"name": "hose", "type": "float", "value": 12.5}],
  "layers": [{"type": "tilelayer"}, {"type": "group", "offsetx": 16, "layers": [
    {"type": "objectgroup", "offsety": 8, "objects": [
      {"id": 1, "name": "Риф", "x": 32, "y": 40, "width": 32, "height": 16, "rotation": 90},
      {"id": 2, "type": "base", "point": true, "x": 0, "y": 0},
      {"id": 3, "class": "Shell", "point": true, "x": 80.5, "y": 8}]}]}]})";

TEST(Tiled, ReadsGroupsOffsetsRotationAndEitherWordForClass) {
  const Cave cave = readTiledMap(kMap);
  constexpr int32_t kM = kMetre;
  EXPECT_EQ(cave.hose, 12 * kM + kM / 2);
  EXPECT_EQ(cave.base, (Fixed2{kM, kM / 2}));
  EXPECT_EQ(cave.finds, (std::vector<Find>{{Kind::Shell, {6 * kM + kM / 32, kM}}}));
  EXPECT_EQ(
      cave.rocks,
      (std::vector<rope::Polygon>{{{3 * kM, 3 * kM}, {3 * kM, 5 * kM}, {2 * kM, 5 * kM}, {2 * kM, 3 * kM}}}));
  EXPECT_EQ(readTiledMap("\xEF\xBB\xBF" + replaced(kMap, "\n", "\r\n")), cave);
}

TEST(Tiled, RefusesByNameWhatItCannotRead) {
  const auto why = [](const std::string& from, const std::string& to) {
    return refusal([&] { readTiledMap(replaced(kMap, from, to)); });
  };
  EXPECT_EQ(why("\"rotation\": 90", "\"ellipse\": true"),
            "object 1 \"Риф\": it is an ellipse; draw it as a polygon");
  EXPECT_THAT(why("\"rotation\": 90", "\"polyline\": []"), HasSubstr("polyline"));
  EXPECT_THAT(why("\"rotation\": 90", "\"gid\": 4"), HasSubstr("tile object"));
  EXPECT_THAT(why("orthogonal", "isometric"), HasSubstr("not \"isometric\""));
  EXPECT_THAT(why("\"base\"", "\"pearl\""), HasSubstr("\"base\", and has 0"));
  EXPECT_THAT(why("80.5", "1e300"), HasSubstr("beyond 4000 m"));
}

TEST(Lighting, AShadowFallsBehindARockAndNotBeforeIt) {
  const Scenery::Rock square{{{2, -1}, {4, -1}, {4, 1}, {2, 1}}, {}};
  const auto shadows = shadowsOf(square, {0, 0}, 10);
  ASSERT_EQ(shadows.size(), 1);
  const ui::Rect bounds = boundsOf(shadows[0]);
  EXPECT_EQ(bounds.x, 2);
  EXPECT_GT(bounds.right(), 10);
  EXPECT_TRUE(shadowsOf(square, {-20, 0}, 10).empty());
}

}  // namespace
}  // namespace clew::dive
