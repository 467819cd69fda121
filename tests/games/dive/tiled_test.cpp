#include <nlohmann/json.hpp>

#include "core/bytes.hpp"
#include "games/dive/caves/check.hpp"
#include "games/dive/caves/tiled/properties.hpp"
#include "games/dive/caves/tiled/writer.hpp"
#include "games/dive/places.hpp"
#include "support/checks.hpp"

namespace clew::dive {
namespace {

using test::refusal;
using test::replaced;
using testing::Contains;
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
  EXPECT_THAT(why("\"rotation\":90", "\"gid\":4"), HasSubstr("tile"));
  EXPECT_THAT(why("\"rotation\":90", "\"template\":\"reef.tx\""), HasSubstr("it needs the file \"reef.tx\""));
  EXPECT_THAT(why("orthogonal", "isometric"), HasSubstr("not \"isometric\""));
  EXPECT_THAT(why("\"Shell\"", "\"shel\""), HasSubstr("\"Κοχύλι\" at 97, 160: a point's class must be"));
  EXPECT_THAT(why("96.5", "1e300"), HasSubstr("beyond 4000 m"));
  EXPECT_THAT(why("\"value\":4", "\"value\":3"),
              HasSubstr("object 9 at 212, 96: \"opens\" names \"3\", but no shape"));
  EXPECT_THAT(why("-1.5", "-9"), HasSubstr("\"dx\" must be from -2.8 to 2.8"));
  EXPECT_THAT(why("32.5\"", "long\""), HasSubstr("\"hose\" must be a number"));
}

std::vector<std::string> linesIn(const std::vector<Problem>& problems) {
  std::vector<std::string> lines;
  lines.reserve(problems.size());
  for (const Problem& problem : problems) lines.emplace_back(problem.words().what());
  return lines;
}

TiledMap surveyed(const std::string& name) {
  const std::string path = CLEW_FIXTURES "/caves/" + name;
  return surveyTiledMap(shell::readFile(path), shell::filesBeside(path));
}

TEST(Tiled, ReadsXmlAsItReadsJson) {
  EXPECT_EQ(surveyed("features.tmx").cave, readTiledMap(features()).cave);
}

TEST(Tiled, ReadsPaintedRockInEveryEncodingWithItsTilesetAndTemplateBesideIt) {
  const Cave cave = surveyed("painted/csv.tmx").cave;
  const rope::World rock = bedrockOf(cave);
  EXPECT_TRUE(rock.inside(toPoint(Vec{0.5F, 5})));
  EXPECT_FALSE(rock.inside(toPoint(Vec{3, 3})));
  // A slope's collision shape, as it is drawn and flipped from left to right.
  EXPECT_EQ(std::pair(rock.inside(toPoint(Vec{1.2F, 6.5F})), rock.inside(toPoint(Vec{1.8F, 6.5F}))),
            std::pair(true, false));
  EXPECT_EQ(std::pair(rock.inside(toPoint(Vec{6.2F, 6.5F})), rock.inside(toPoint(Vec{6.8F, 6.5F}))),
            std::pair(false, true));
  EXPECT_EQ(cave.things.at(1).dx, 2 * kMetre) << "the jelly has its template's swing";
  for (const char* name :
       {"base64.tmx", "zlib.tmx", "gzip.tmx", "xml.tmx", "infinite.tmx", "zlib.tmj", "infinite.tmj"}) {
    const TiledMap drawing = surveyed(std::string("painted/") + name);
    EXPECT_THAT(linesIn(drawing.refusals), IsEmpty()) << name;
    EXPECT_EQ(drawing.cave, cave) << name;
  }
  const std::string path = CLEW_FIXTURES "/caves/painted/gzip.tmx";
  EXPECT_EQ(readTiledMap(tiled::selfContained(shell::readFile(path), shell::filesBeside(path))).cave, cave);
}

TEST(Tiled, ListsEveryFileThatItCannotReachInOneRun) {
  EXPECT_THAT(linesIn(surveyTiledMap(test::fixture("caves/painted/csv.tmx")).refusals),
              ElementsAre(HasSubstr("it needs the file \"jelly.tx\""),
                          HasSubstr("it needs the file \"stones.tsx\"")));
}

TEST(Tiled, ALayerIsASketchUnlessItIsNamedAsRockOrTheMapHasNoOther) {
  const tiled::Beside beside = shell::filesBeside(CLEW_FIXTURES "/caves/painted/csv.tmx");
  const std::string unnamed =
      replaced(test::fixture("caves/painted/csv.tmx"), "name=\"Rock\"", "name=\"Tile Layer 1\"");
  EXPECT_EQ(readTiledMap(unnamed, beside).cave, surveyed("painted/csv.tmx").cave);
  const TiledMap sketched =
      readTiledMap(replaced(unnamed, "</objectgroup>",
                            R"(<object id="9" x="64" y="64" width="8" height="8"/></objectgroup>)"),
                   beside);
  EXPECT_EQ(sketched.cave.count(Kind::Rock), 1);
  EXPECT_THAT(linesIn(sketched.notes), ElementsAre(HasSubstr("\"Tile Layer 1\": its tiles are a sketch")));
}

TEST(Tiled, RefusesTilesThatItCannotUnpackAndMapsPastItsLimits) {
  const auto why = [](const std::string& map) {
    return refusal([&] { readTiledMap(map, shell::filesBeside(CLEW_FIXTURES "/caves/painted/csv.tmx")); });
  };
  const std::string packed = test::fixture("caves/painted/zlib.tmx");
  EXPECT_THAT(why(replaced(packed, "\"zlib\"", "\"zstd\"")), HasSubstr("packed with \"zstd\""));
  EXPECT_THAT(why(replaced(packed, "width=\"8\"", "width=\"9\"")), HasSubstr("not as many as its size says"));
  EXPECT_THAT(
      why(replaced(replaced(packed, "width=\"8\"", "width=\"9000\""), "height=\"8\"", "height=\"9000\"")),
      HasSubstr("cells of tiles"));
  std::string nested = "<map>";
  for (int i = 0; i < 100'000; ++i) nested += "<group>";
  EXPECT_THAT(why(nested), HasSubstr("nest"));
}

TEST(Tiled, SaysWhatAMakerMeantAndItCannotUse) {
  const auto found = [](const std::string& from, const std::string& to) {
    const TiledMap drawing = surveyTiledMap(replaced(features(), from, to));
    std::vector<Problem> all = drawing.refusals.empty() ? inspect(drawing).problems : drawing.refusals;
    all.insert(all.end(), drawing.notes.begin(), drawing.notes.end());
    return linesIn(all);
  };
  EXPECT_THAT(found("\"type\":\"current\"", "\"type\":\"\""), Contains(HasSubstr("\"dx\"")));
  EXPECT_THAT(found("-1.5", "0"), Contains(HasSubstr("the current does nothing")));
}

TEST(Tiled, ReadsOldAndNestedPropertiesAndNamesEachStrayShape) {
  const TiledMap drawing = surveyTiledMap(
      R"({"orientation": "orthogonal", "tilewidth": 10, "tileheight": 10, "properties": {"hose": "25"},
    "layers": [{"type": "objectgroup", "objects": [
      {"id": 1, "type": "jelly", "point": true, "x": 5, "y": 5, "properties": [{"name": "swing", "type": "class", "value": {"dx": 3}}]},
      {"id": 2, "name": "Gate", "x": 0, "y": 0, "width": 10, "height": 10},
      {"id": 3, "x": 7, "y": 8, "width": 0, "height": 0},
      {"id": 4, "x": 9, "y": 8, "polyline": []}]}]})");
  EXPECT_EQ(std::pair(drawing.cave.hose, drawing.cave.things.at(0).dx), std::pair(25 * kMetre, 3 * kMetre));
  EXPECT_THAT(linesIn(drawing.slips), ElementsAre(HasSubstr("named like the class gate")));
  EXPECT_THAT(linesIn(drawing.refusals),
              ElementsAre(HasSubstr("a shape with no size"), HasSubstr("polyline")));
}

TEST(Tiled, TheProjectHasEveryClassWithItsDefaults) {
  const core::Json classes = core::Json::parse(test::fixture("../../docs/tiled/classes.json"));
  ASSERT_EQ(classes.size(), allSpecies().size() + 1);
  for (const Species& species : allSpecies()) {
    const core::Json& entry = classes[static_cast<size_t>(species.kind) + 1];
    EXPECT_EQ(entry["name"], species.name);
    const tiled::Properties properties = tiled::propertiesOf(entry);
    ASSERT_EQ(properties.size(), species.properties.size()) << species.name;
    for (const Property& property : species.properties) {
      const int32_t value = property.unit == Property::Unit::Gate
                                ? tiled::gateNamed(properties, property.name, {})
                                : tiled::numberProperty(properties, property.name, property.unit).value();
      EXPECT_EQ(value, property.usual) << species.name << ' ' << property.name;
    }
  }
}

}  // namespace
}  // namespace clew::dive
