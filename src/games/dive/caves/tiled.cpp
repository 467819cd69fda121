#include "games/dive/caves/tiled.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <numbers>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::dive {
namespace {

using core::Error;
using core::Json;

struct Pixels {
  double x = 0;
  double y = 0;
};

double numberOr(const Json& json, const char* name, double fallback) {
  return json.contains(name) ? core::numberField(json, name) : fallback;
}

std::string textOr(const Json& json, const char* name, const std::string& fallback) {
  return json.contains(name) && !core::textField(json, name).empty() ? core::textField(json, name) : fallback;
}

bool has(const Json& object, const char* name) { return object.contains(name) && object[name] != false; }

int32_t toUnits(double metres) {
  if (!(std::abs(metres) * kMetre <= kCaveLimit))
    throw Error(N_("it reaches beyond {0} m"), kCaveLimit / kMetre);
  return static_cast<int32_t>(std::lround(metres * kMetre));
}

/// These all have a width and a height, and must never be taken for rectangles.
void refuseOtherShapes(const Json& object) {
  constexpr std::array<std::pair<const char*, const char*>, 6> kShapes{{
      {"template", N_("it uses a template; detach it first")},
      {"gid", N_("it is a tile object; use a point, a polygon or a rectangle")},
      {"ellipse", N_("it is an ellipse; draw it as a polygon")},
      {"capsule", N_("it is a capsule; draw it as a polygon")},
      {"polyline", N_("it is a polyline; close it into a polygon")},
      {"text", N_("it is text; remove it")},
  }};
  for (const auto& [field, complaint] : kShapes) {
    if (has(object, field)) throw Error(complaint);
  }
}

/// From the object's own origin, before it is rotated.
std::vector<Pixels> outlineOf(const Json& object) {
  if (!object.contains("polygon")) {
    const Pixels size{core::numberField(object, "width"), core::numberField(object, "height")};
    return {{0, 0}, {size.x, 0}, size, {0, size.y}};
  }
  std::vector<Pixels> outline;
  for (const Json& corner : core::listField(object, "polygon")) {
    outline.push_back({core::numberField(corner, "x"), core::numberField(corner, "y")});
  }
  return outline;
}

int32_t hoseOf(const Json& map) {
  if (map.contains("properties")) {
    for (const Json& property : core::listField(map, "properties")) {
      if (core::lowercase(core::trim(core::textField(property, "name"))) != "hose") continue;
      return core::within({"{0}", core::quote("hose")},
                          [&] { return toUnits(core::numberField(property, "value")); });
    }
  }
  throw Error(N_("the map needs a number property \"hose\", in metres"));
}

class Reader {
 public:
  explicit Reader(const Json& map)
      : tile_{core::numberField(map, "tilewidth"), core::numberField(map, "tileheight")} {
    cave_.hose = hoseOf(map);
    readLayers(map, {});
    if (bases_ != 1) throw Error(N_("it needs one point of the class \"base\", and has {0}"), bases_);
    validate(cave_);
  }

  Cave take() { return std::move(cave_); }

 private:
  void readLayers(const Json& parent, Pixels parentOffset) {
    for (const Json& layer : core::listField(parent, "layers")) {
      const Pixels offset{parentOffset.x + numberOr(layer, "offsetx", 0),
                          parentOffset.y + numberOr(layer, "offsety", 0)};
      const std::string& type = core::textField(layer, "type");
      if (type == "group") readLayers(layer, offset);
      if (type != "objectgroup") continue;
      for (const Json& object : core::listField(layer, "objects")) {
        const core::Message place{N_("object {0} {1}"), core::integerField(object, "id"),
                                  core::quote(textOr(object, "name", ""))};
        core::within(place, [&] { readObject(object, offset); });
      }
    }
  }

  void readObject(const Json& object, Pixels offset) {
    refuseOtherShapes(object);
    // Tiled 1.9 writes "class" where the versions before and after it write "type".
    const std::string kind = core::lowercase(core::trim(textOr(object, "class", textOr(object, "type", ""))));
    const Pixels origin{offset.x + core::numberField(object, "x"), offset.y + core::numberField(object, "y")};
    if (has(object, "point")) return readPoint(kind, toCave(origin));
    if (!kind.empty() && kind != "rock")
      throw Error(N_("a shape is rock, so it cannot have the class {0}"), core::quote(kind));
    const double angle = numberOr(object, "rotation", 0) * std::numbers::pi / 180;
    rope::Polygon& rock = cave_.rocks.emplace_back();
    for (const Pixels p : outlineOf(object)) {
      const Fixed2 corner = toCave({origin.x + p.x * std::cos(angle) - p.y * std::sin(angle),
                                    origin.y + p.x * std::sin(angle) + p.y * std::cos(angle)});
      rock.push_back({corner.x, corner.y});
    }
  }

  void readPoint(const std::string& kind, Fixed2 at) {
    if (kind == "base") {
      cave_.base = at;
      ++bases_;
    } else if (kind == "shell" || kind == "pearl") {
      cave_.finds.push_back({kind == "shell" ? Find::Kind::Shell : Find::Kind::Pearl, at});
    } else {
      throw Error(N_("a point's class must be base, shell or pearl, not {0}"), core::quote(kind));
    }
  }

  Fixed2 toCave(Pixels at) const { return {toUnits(at.x / tile_.x), toUnits(at.y / tile_.y)}; }

  Pixels tile_;
  Cave cave_;
  int bases_ = 0;
};

}  // namespace

Cave readTiledMap(std::string_view bytes) {
  const Json map = core::parseJsonObject(bytes);
  const std::string& orientation = core::textField(map, "orientation");
  if (orientation != "orthogonal")
    throw Error(N_("the map must be orthogonal, not {0}"), core::quote(orientation));
  return Reader(map).take();
}

}  // namespace clew::dive
