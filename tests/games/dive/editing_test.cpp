#include "games/dive/caves/check.hpp"
#include "games/dive/caves/editing/brush.hpp"
#include "games/dive/caves/tiled/writer.hpp"
#include "games/dive/places.hpp"
#include "games/dive/play/making/tools.hpp"
#include "support/checks.hpp"

namespace clew::dive {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using Tool = Tools::Tool;

/// A place in metres from a blank cave's base.
Fixed2 below(float x, float y) { return blankCave().base + place({x, y}); }

void drawThrough(Tools& tools, const std::vector<Fixed2>& path) {
  tools.press(path.front(), kMetre);
  for (const Fixed2 at : path) tools.drag(at);
  tools.release();
}

void addAt(Tools& tools, Kind kind, Fixed2 at) {
  tools.startAdding(kind);
  drawThrough(tools, {at});
}

/// One of all that a maker can do, somewhere near the raft.
void editAtRandom(Tools& tools, const Cave& cave, core::Random& random) {
  const auto pick = [&](size_t count) { return random.below(static_cast<int>(count)); };
  std::vector<Fixed2> path{cave.base +
                           Fixed2{pick(size_t{40} * kMetre) - 20 * kMetre, pick(size_t{40} * kMetre)}};
  for (int steps = pick(12); steps > 0; --steps)
    path.push_back(path.back() + core::polar(static_cast<core::Angle>(pick(256)), pick(size_t{5} * kMetre)));
  const int32_t action = pick(9);
  tools.brush = static_cast<size_t>(pick(Tools::kBrushes));
  tools.material = static_cast<Kind>(pick(3));
  tools.take(action < 2 ? Tool::Dig : action == 2 ? Tool::Fill : Tool::Move);
  if (action < 3) return drawThrough(tools, path);
  if (action < 5)
    return addAt(tools, static_cast<Kind>(static_cast<int>(Kind::Gate) + pick(15)), path.front());
  tools.select(static_cast<size_t>(pick(cave.things.size())));
  const Thing thing = *tools.selected();
  const std::vector<Property>& properties = speciesOf(thing.kind).properties;
  if (action == 5 && thing.kind != Kind::Rock) pick(2) == 0 ? tools.copySelected() : tools.removeSelected();
  if (action == 6)
    drawThrough(tools, {placeOfGrip(thing, static_cast<Grip>(pick(3))).value_or(thing.at), path.back()});
  if (action < 7 || properties.empty()) return;
  const Property& property = properties[static_cast<size_t>(pick(properties.size()))];
  if (property.unit != Property::Unit::Gate) return tools.setSelected(property, pick(2000) - 500);
  tools.startLinking(property.member);
  drawThrough(tools, {cave.count(Kind::Gate) == 0
                          ? path.back()
                          : centreOf(cave.things[indexOfGate(cave, pick(cave.count(Kind::Gate)))])});
}

TEST(Editing, AnyEditsCanBeUndoneAndRedoneAndTheCaveSurvivesALinkAndTiled) {
  for (uint64_t seed = 0; seed < test::runsOr(9); ++seed) {
    SCOPED_TRACE(seed);
    core::Random random(seed, core::Stream::Seeds);
    const SharedCave start{"Печера <1>",
                           seed % 3 == 0 ? campaignCave(seed * 7 % kDives.size(), 1) : blankCave(),
                           Result{1, 600}};
    EditHistory history(start);
    Tools tools(history);
    constexpr int kEdits = 30;
    for (int edit = 0; edit < kEdits; ++edit)
      ASSERT_EQ(test::refusal([&] { editAtRandom(tools, history.cave(), random); }), "") << edit;
    const SharedCave made = history.present();
    EXPECT_NE(made.cave, start.cave);
    EXPECT_FALSE(made.best) << "the time was set in another cave";
    EXPECT_EQ(unpackCave(packCave(made)), made);
    EXPECT_EQ(readTiledMap(writeTiledMap(made.cave)).cave, made.cave);
    for (int edit = 0; edit < kEdits; ++edit) tools.undo();
    EXPECT_EQ(history.present(), start);
    for (int edit = 0; edit < kEdits; ++edit) tools.redo();
    EXPECT_EQ(history.present(), made);
  }
}

TEST(Editing, AStrokeChangesWhatItCoversAndNothingElse) {
  for (uint64_t seed = 0; seed < test::runsOr(2); ++seed) {
    core::Random random(seed, core::Stream::Seeds);
    const auto somewhere = [&] {
      return below(static_cast<float>(random.below(3000)) / 100 - 15,
                   static_cast<float>(random.below(3000)) / 100);
    };
    Cave cave = blankCave();
    for (int stroke = 0; stroke < 25; ++stroke) {
      const rope::World before = bedrockOf(cave);
      const std::array path{somewhere(), somewhere()};
      const bool digs = stroke % 3 != 2;
      const int32_t radius = centimetres(160);
      digs ? dig(cave, {path, radius}) : fill(cave, {path, radius}, Kind::Rock);
      const rope::World after = bedrockOf(cave);
      for (int probe = 0; probe < 100; ++probe) {
        const Fixed2 at = somewhere();
        const int32_t distance = core::length(nearestOn(path[0], path[1], at) - at);
        // Edges may shift by a hair, and specks may go.
        const std::vector<Fixed2> ring = ringOf(at, centimetres(40), 8);
        const bool isSettled = std::all_of(ring.begin(), ring.end(), [&](Fixed2 near) {
          return before.inside(toPoint(near)) == before.inside(toPoint(at));
        });
        if (std::abs(distance - radius) < kMetre / 2 || (distance > radius && !isSettled)) continue;
        ASSERT_EQ(after.inside(toPoint(at)), distance < radius ? !digs : before.inside(toPoint(at)))
            << seed << ' ' << stroke;
      }
    }
  }
}

TEST(Editing, ADigTowardTheEdgeBringsMoreRockAndNeverBreaksOut) {
  Cave cave = blankCave();
  dig(cave, {std::array{below(0, 0), below(0, 70), below(120, 150)}, centimetres(160)});
  const rope::World rock = bedrockOf(cave);
  EXPECT_FALSE(rock.inside(toPoint(below(120, 150))));
  for (const Fixed2 at : ringOf(below(120, 150), 18 * kMetre, 4)) EXPECT_TRUE(rock.inside(toPoint(at)));
}

TEST(Editing, AGateSpansItsPassageAndIsLinkedWhicheverComesFirst) {
  for (const bool gateFirst : {true, false}) {
    EditHistory history({"", blankCave()});
    Tools tools(history);
    drawThrough(tools, {below(0, 2), below(0, 10), below(12, 22)});
    addAt(tools, Kind::Shell, below(12, 22));
    for (const bool isGate : {gateFirst, !gateFirst})
      addAt(tools, isGate ? Kind::Gate : Kind::Anemone, isGate ? below(4.5F, 14) : below(0, 8));
    EXPECT_THAT(inspect(drawingOf(history.cave())).problems, IsEmpty());
    tools.select(thingAt(history.cave(), below(0, 8), kMetre));
    tools.removeSelected();
    const std::vector<Problem> problems = inspect(drawingOf(history.cave())).problems;
    ASSERT_EQ(problems.size(), 2);
    EXPECT_EQ(problems[0].fault, Fault::CutOff) << "no way leads round the gate";
  }
}

TEST(Editing, DeletingAGateLeavesTheOtherLinksAsTheyWere) {
  Cave cave = blankCave();
  for (const float x : {-20.F, 20.F}) {
    addThing(cave, Kind::Gate, below(x, 20));
    addThing(cave, Kind::Anemone, below(x, 10));
  }
  removeThing(cave, indexOfGate(cave, 0));
  EXPECT_EQ(std::pair(cave.things[1].opens, cave.things[3].opens), std::pair(kNoGate, 0));
}

TEST(Editing, AnEditPastALimitIsRefusedAndChangesNothing) {
  EditHistory history({"", blankCave()});
  Tools tools(history);
  for (size_t i = 0; i < kMostGates; ++i) addAt(tools, Kind::Gate, below(0, 20));
  const Cave full = history.cave();
  EXPECT_THAT(test::refusal([&] { tools.copySelected(); }), HasSubstr("more than 50 gates"));
  EXPECT_EQ(history.cave(), full);
}

TEST(CaveLinks, HoldEachNewCaveIn2000CharactersAndEachReleasedDiveIn4000) {
  const std::set<std::string_view> released{"shallows", "pillars", "garden", "clams", "wreck", "trench"};
  for (size_t chapter = 0; chapter < kDives.size(); ++chapter) {
    const SharedCave shared{"A name of twenty-nine letters", campaignCave(chapter, 1), Result{3, 9000}};
    const std::string link = "https://example.org/arcade/clew/#" + std::string(kCaveRoute) + packCave(shared);
    EXPECT_LE(link.size(), released.contains(kDives[chapter]) ? 4000 : 2000) << kDives[chapter];
    EXPECT_EQ(unpackCave(packCave(shared)), shared);
  }
}

TEST(CaveLinks, OfTheFirstVersionStillOpenAndAnyCutOrSlipIsNoticed) {
  const std::string packed = test::fixture("fuzz/cave-link/cradle");
  EXPECT_EQ(unpackCave(packed),
            (SharedCave{"Колиска", campaignCave(siteOf("cradle").chapter, 1), Result{2, 4000}}));
  for (size_t at = 0; at + 1 < packed.size(); at += 7) {
    std::string slipped = packed;
    slipped[at] = slipped[at] == 'x' ? 'y' : 'x';
    for (const std::string& bad : {slipped, packed.substr(0, at)})
      EXPECT_THAT(test::refusal([&] { unpackCave(bad); }), HasSubstr("damaged or cut short"));
  }
}

}  // namespace
}  // namespace clew::dive
