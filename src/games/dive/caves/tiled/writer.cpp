#include "games/dive/caves/tiled/writer.hpp"

#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "games/dive/caves/tiled/properties.hpp"

namespace clew::dive {
namespace {

using core::Json;

constexpr int kTile = 32;
/// The base is the first object, and the things follow.
constexpr size_t kFirstThingId = 2;

double pixels(int32_t units) { return 1.0 * units * kTile / kMetre; }

Json propertyJson(const char* name, const char* type, const Json& value) {
  return {{"name", name}, {"type", type}, {"value", value}};
}

Json objectAt(size_t id, const char* type, Fixed2 at) {
  return {{"id", id},   {"name", ""},  {"type", type},  {"x", pixels(at.x)}, {"y", pixels(at.y)},
          {"width", 0}, {"height", 0}, {"rotation", 0}, {"visible", true}};
}

Json objectOf(const Thing& thing, size_t id, const std::vector<size_t>& gateIds) {
  const Species& species = speciesOf(thing.kind);
  const Fixed2 origin = species.isShape() ? toFixed(thing.outline.front()) : thing.at;
  Json object = objectAt(id, species.name, origin);
  if (!species.isShape()) object["point"] = true;
  for (const rope::Point corner : thing.outline)
    object["polygon"].push_back({{"x", pixels(corner.x - origin.x)}, {"y", pixels(corner.y - origin.y)}});
  for (const Property& property : species.properties) {
    const int32_t value = thing.*property.member;
    object["properties"].push_back(
        property.unit == Property::Unit::Gate
            ? propertyJson(property.name, "object",
                           value == kNoGate ? 0 : gateIds.at(static_cast<size_t>(value)))
            : propertyJson(property.name, "float", value / tiled::scaleOf(property.unit)));
  }
  return object;
}

Json layerOf(const Cave& cave) {
  std::vector<size_t> gateIds;
  for (size_t i = 0; i < cave.things.size(); ++i) {
    if (cave.things[i].kind == Kind::Gate) gateIds.push_back(kFirstThingId + i);
  }
  Json objects = Json::array({objectAt(1, "base", cave.base)});
  objects[0]["point"] = true;
  for (size_t i = 0; i < cave.things.size(); ++i)
    objects.push_back(objectOf(cave.things[i], kFirstThingId + i, gateIds));
  return {{"id", 1}, {"name", "Cave"}, {"type", "objectgroup"}, {"draworder", "topdown"}, {"x", 0},
          {"y", 0},  {"opacity", 1},   {"visible", true},       {"objects", objects}};
}

}  // namespace

std::string writeTiledMap(const Cave& cave) {
  Fixed2 size = cave.base;
  for (const Thing& thing : cave.things) {
    for (const rope::Point corner : thing.outline)
      size = {std::max(size.x, corner.x), std::max(size.y, corner.y)};
  }
  Json properties = Json::array({propertyJson("hose", "float", 1.0 * cave.hose / kMetre),
                                 propertyJson("look", "string", kBiomeNames.at(cave.look)),
                                 propertyJson("par", "float", 1.0 * cave.par / kMetre)});
  if (cave.buddy > 0) properties.push_back(propertyJson("buddy", "float", 1.0 * cave.buddy / kMetre));
  const Json map{{"type", "map"},
                 {"version", "1.8"},
                 {"orientation", "orthogonal"},
                 {"renderorder", "right-down"},
                 {"infinite", false},
                 {"width", size.x / kMetre + 1},
                 {"height", size.y / kMetre + 1},
                 {"tilewidth", kTile},
                 {"tileheight", kTile},
                 {"nextlayerid", 2},
                 {"nextobjectid", kFirstThingId + cave.things.size()},
                 {"tilesets", Json::array()},
                 {"properties", properties},
                 {"layers", Json::array({layerOf(cave)})}};
  return map.dump(1) + '\n';
}

}  // namespace clew::dive
