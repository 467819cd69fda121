#include "games/dive/caves/tiled.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <numbers>

#include "core/json.hpp"
#include "core/text.hpp"

namespace clew::dive {
namespace {

using core::Error;
using core::Json;
using Unit = Property::Unit;

constexpr int kCornersOfAQuarter = 6;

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

std::string plain(std::string_view name) { return core::lowercase(core::trim(name)); }

bool has(const Json& object, const char* name) { return object.contains(name) && object[name] != false; }

int32_t toUnits(double value, Unit unit = Unit::Metres) {
  if (!(std::abs(value) * scaleOf(unit) <= kCaveLimit))
    throw Error(N_("it reaches beyond {0} m"), kCaveLimit / kMetre);
  return static_cast<int32_t>(std::lround(value * scaleOf(unit)));
}

/// The value of a custom property, or null.
const Json* propertyOf(const Json& owner, std::string_view name) {
  if (!owner.contains("properties")) return nullptr;
  for (const Json& property : core::listField(owner, "properties")) {
    if (plain(core::textField(property, "name")) == name && property.contains("value"))
      return &property["value"];
  }
  return nullptr;
}

std::optional<int32_t> numberProperty(const Json& owner, const char* name, Unit unit) {
  const Json* value = propertyOf(owner, name);
  if (value == nullptr) return std::nullopt;
  // A new property in Tiled is a string until its type is changed.
  const bool typed = value->is_string() && value->get_ref<const std::string&>().size() < 32;
  // A view is what every other text is parsed from, so the page needs no second copy of the parser.
  const Json number = typed ? Json::parse(value->get<std::string_view>(), nullptr, false) : *value;
  if (!number.is_number()) throw Error(N_("{0} must be a number"), core::quote(name));
  if (unit == Unit::Count && std::trunc(number.get<double>()) != number.get<double>())
    throw Error(N_("{0} must be a whole number"), core::quote(name));
  // The clamp leaves a bad value out of range, so that `validate` still reports it.
  const double most = kCaveLimit / scaleOf(unit) - 1;
  return toUnits(std::clamp(number.get<double>(), -most, most), unit);
}

/// A rectangle with quarters of an ellipse for corners.
std::vector<Pixels> rounded(Pixels size, Pixels radii) {
  std::vector<Pixels> outline;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Pixels centre{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                        quarter < 2 ? size.y - radii.y : radii.y};
    for (int i = 0; i <= kCornersOfAQuarter; ++i) {
      const double angle = (quarter + 1.0 * i / kCornersOfAQuarter) * std::numbers::pi / 2;
      outline.push_back({centre.x + radii.x * std::cos(angle), centre.y + radii.y * std::sin(angle)});
    }
  }
  return outline;
}

/// The outline relative to the object's own origin, before it is rotated.
std::vector<Pixels> outlineOf(const Json& object) {
  if (object.contains("polygon")) {
    std::vector<Pixels> outline;
    for (const Json& corner : core::listField(object, "polygon"))
      outline.push_back({core::numberField(corner, "x"), core::numberField(corner, "y")});
    if (outline.size() < 3) throw Error(N_("a polygon needs three corners"));
    return outline;
  }
  const Pixels size{core::numberField(object, "width"), core::numberField(object, "height")};
  const double least = std::min(size.x, size.y);
  if (has(object, "ellipse")) return rounded(size, {size.x / 2, size.y / 2});
  if (has(object, "capsule")) return rounded(size, {least / 2, least / 2});
  return {{0, 0}, {size.x, 0}, size, {0, size.y}};
}

/// These all have a width and a height, and must never be taken for rectangles.
void refuseOtherShapes(const Json& object) {
  if (has(object, "template")) throw Error(N_("it uses a template; detach it first"));
  if (has(object, "gid")) throw Error(N_("it is a tile object; use a point or a shape"));
  if (has(object, "polyline")) throw Error(N_("it is a polyline; close it into a polygon"));
}

class Reader {
 public:
  explicit Reader(const Json& map) {
    drawing_.tileWidth = static_cast<double>(core::integerField(map, "tilewidth", 1, 1 << 16));
    drawing_.tileHeight = static_cast<double>(core::integerField(map, "tileheight", 1, 1 << 16));
    readProperties(map);
    readLayers(map, {});
    // Properties are read in a second pass, since a gate may come after what opens it.
    for (size_t i = 0; i < objects_.size(); ++i) {
      core::within(drawing_.labels[i].words(), [&] {
        readFields(*objects_[i], drawing_.cave.things[i]);
        for (const Property& property : speciesOf(drawing_.cave.things[i].kind).properties)
          noteSlips(*objects_[i], property.name, drawing_.labels[i]);
      });
    }
    validate(drawing_.cave);
  }

  TiledMap take() { return std::move(drawing_); }

 private:
  /// If a property is missing, reports any that starts alike and is about as long as a likely misspelling.
  void noteSlips(const Json& owner, std::string_view meant, const std::optional<Label>& label) {
    if (!owner.contains("properties") || propertyOf(owner, meant) != nullptr) return;
    for (const Json& property : owner["properties"]) {
      const std::string name = plain(core::textField(property, "name"));
      if (meant.size() > 2 && name.starts_with(meant.substr(0, 2)) &&
          std::abs(std::ssize(name) - std::ssize(meant)) <= 1)
        drawing_.slips.push_back(
            {Error(N_("{0} means nothing; is it meant to be {1}?"), core::quote(name), core::quote(meant)),
             label});
    }
  }

  void readProperties(const Json& map) {
    for (const char* name : {"par", "look", "buddy"}) noteSlips(map, name, std::nullopt);
    const std::optional<int32_t> hose = numberProperty(map, "hose", Unit::Metres);
    if (!hose) throw Error(N_("the map needs a number property \"hose\", in metres"));
    drawing_.cave.hose = *hose;
    drawing_.cave.par = numberProperty(map, "par", Unit::Metres).value_or(0);
    drawing_.cave.buddy = numberProperty(map, "buddy", Unit::Metres).value_or(0);
    if (const Json* idea = propertyOf(map, "idea"); idea != nullptr && idea->is_string())
      drawing_.idea = idea->get<std::string>();
    if (const Json* look = propertyOf(map, "look"))
      drawing_.cave.look = parseLook(plain(look->is_string() ? look->get<std::string>() : look->dump()));
  }

  void readLayers(const Json& parent, Pixels parentOffset) {
    for (const Json& layer : core::listField(parent, "layers")) {
      const Pixels offset{parentOffset.x + numberOr(layer, "offsetx", 0),
                          parentOffset.y + numberOr(layer, "offsety", 0)};
      const std::string& type = core::textField(layer, "type");
      if (type == "group") readLayers(layer, offset);
      if (type != "objectgroup") continue;
      for (const Json& object : core::listField(layer, "objects")) {
        if (has(object, "text")) continue;  // a text object is only a note
        const auto pixel = [&](const char* axis) {
          return std::llround(std::clamp(numberOr(object, axis, 0), -1e15, 1e15));
        };
        const Label label{core::integerField(object, "id"), textOr(object, "name", ""), pixel("x"),
                          pixel("y")};
        core::within(label.words(), [&] { readObject(object, offset, label); });
      }
    }
  }

  void readObject(const Json& object, Pixels offset, const Label& label) {
    refuseOtherShapes(object);
    // Tiled 1.9 writes "class" where the versions before and after it write "type".
    const std::string name = plain(textOr(object, "class", textOr(object, "type", "")));
    const bool isPoint = has(object, "point");
    const Pixels origin{offset.x + core::numberField(object, "x"), offset.y + core::numberField(object, "y")};
    if (name == "base" && isPoint) {
      if (drawing_.bases.empty()) drawing_.cave.base = toCave(origin);
      return drawing_.bases.push_back(label);
    }
    const Species* species = findSpecies(name.empty() && !isPoint ? "rock" : name);
    if (!isPoint && (name == "base" || (species != nullptr && !species->isShape())))
      throw Error(N_("a {0} must be a point, not a shape"), name);
    if (species == nullptr || species->isShape() == isPoint) {
      throw Error(
          isPoint
              ? N_("a point's class must be base, shell, pearl, lamp, bell, anemone, wheel, "
                   "clam, jelly, urchin, eel or mill, not {0}")
              : N_("a shape's class must be rock, marble, timber, gate, block, sluice or current, not {0}"),
          core::quote(name));
    }
    Thing thing = makeThing(species->kind, isPoint ? toCave(origin) : Fixed2{});
    if (!isPoint) thing.outline = place(outlineOf(object), origin, numberOr(object, "rotation", 0));
    if (thing.kind == Kind::Gate) gates_.push_back(label);
    if (gates_.size() > kMostGates) throw Error(N_("it has more than {0} gates"), kMostGates);
    drawing_.cave.things.push_back(std::move(thing));
    drawing_.labels.push_back(label);
    objects_.push_back(&object);
  }

  rope::Polygon place(const std::vector<Pixels>& outline, Pixels origin, double degrees) const {
    const double angle = degrees * std::numbers::pi / 180;
    rope::Polygon placed;
    for (const Pixels p : outline) {
      placed.push_back(toPoint(toCave({origin.x + p.x * std::cos(angle) - p.y * std::sin(angle),
                                       origin.y + p.x * std::sin(angle) + p.y * std::cos(angle)})));
    }
    return placed;
  }

  void readFields(const Json& object, Thing& thing) const {
    for (const Property& property : speciesOf(thing.kind).properties) {
      thing.*property.member =
          property.unit == Unit::Gate
              ? gateNamed(object, property.name)
              : numberProperty(object, property.name, property.unit).value_or(property.usual);
    }
    validate(thing, gates_.size());
  }

  /// The index of the gate that a property refers to, either as a Tiled object or by the gate's name.
  int32_t gateNamed(const Json& object, const char* property) const {
    const Json* value = propertyOf(object, property);
    if (value == nullptr || *value == 0 || (value->is_string() && value->get<std::string>().empty()))
      return kNoGate;
    const auto named = [value](const Label& gate) {
      return value->is_string() ? plain(gate.name) == plain(value->get<std::string>()) : *value == gate.id;
    };
    const auto matches = std::count_if(gates_.begin(), gates_.end(), named);
    const std::string name = core::quote(value->is_string() ? value->get<std::string>() : value->dump());
    if (matches == 0)
      throw Error(N_("{0} names {1}, but no shape of the class \"gate\" has that name or id"),
                  core::quote(property), name);
    if (matches > 1)
      throw Error(N_("{0} names {1}, and {2} gates have that name"), core::quote(property), name, matches);
    return static_cast<int32_t>(std::find_if(gates_.begin(), gates_.end(), named) - gates_.begin());
  }

  Fixed2 toCave(Pixels at) const {
    return {toUnits(at.x / drawing_.tileWidth), toUnits(at.y / drawing_.tileHeight)};
  }

  TiledMap drawing_;
  std::vector<const Json*> objects_;  // one for each thing
  std::vector<Label> gates_;
};

}  // namespace

core::Message Label::words() const {
  if (name.empty()) return {N_("object {0} at {1}, {2}"), id, x, y};
  return {N_("object {0} {1} at {2}, {3}"), id, core::quote(name), x, y};
}

TiledMap readTiledMap(std::string_view bytes) {
  if (bytes.substr(0, 16).find("<?xml") != std::string_view::npos)
    throw Error(N_("it is XML; in Tiled, save the map as JSON (.tmj)"));
  const Json map = core::parseJsonObject(bytes);
  if (!map.contains("layers")) throw Error(N_("it is not a Tiled map"));
  const std::string& orientation = core::textField(map, "orientation");
  if (orientation != "orthogonal")
    throw Error(N_("the map must be orthogonal, not {0}"), core::quote(orientation));
  return Reader(map).take();
}

}  // namespace clew::dive
