#include "games/dive/caves/tiled/reader.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

#include "core/text.hpp"
#include "games/dive/caves/tiled/painted.hpp"
#include "games/dive/caves/tiled/properties.hpp"

namespace clew::dive {
namespace tiled {
namespace {

using core::Error;
using core::Json;

/// A map with more is refused at the next one, so that a wrong file costs little.
constexpr size_t kMostRefusals = 100;

class Reader {
 public:
  explicit Reader(const Json& map)
      : tile_{static_cast<double>(core::integerField(map, "tilewidth", 1, 1 << 16)),
              static_cast<double>(core::integerField(map, "tileheight", 1, 1 << 16))},
        tilesets_(map),
        drawing_{.cave = {}, .tileWidth = tile_.x, .tileHeight = tile_.y} {
    attempt(std::nullopt, [&] { readMapProperties(propertiesOf(map)); });
    readLayers(map, {});
    // Properties are read in a second pass, since a gate may come after what opens it.
    for (size_t i = 0; i < properties_.size(); ++i) attempt(drawing_.labels[i], [&] { readFields(i); });
    readTileLayers();
    if (drawing_.refusals.empty()) attempt(std::nullopt, [&] { validate(drawing_.cave); });
  }

  TiledMap take() { return std::move(drawing_); }

 private:
  struct TileLayer {
    const Json* json;
    Label label;
    Pixels offset;
  };

  /// One refusal does not hide the next.
  void attempt(const std::optional<Label>& label, const std::function<void()>& read) {
    try {
      read();
    } catch (const Error& cause) {
      drawing_.refusals.push_back({cause, label});
    }
    if (drawing_.refusals.size() > kMostRefusals) throw drawing_.refusals.front().words();
  }

  void readMapProperties(const Properties& properties) {
    noteUnused(properties, kMapProperties, std::nullopt, drawing_);
    const auto metres = [&](const char* name) {
      return numberProperty(properties, name, Property::Unit::Metres);
    };
    const auto text = [&](const char* name) {
      const Json& value = *properties.at(name);
      return value.is_string() ? value.get<std::string>()
                               : value.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    if (!metres("hose")) throw Error(N_("the map needs a number property \"hose\", in metres"));
    drawing_.cave.hose = *metres("hose");
    drawing_.cave.par = metres("par").value_or(0);
    drawing_.cave.buddy = metres("buddy").value_or(0);
    if (properties.contains("idea")) drawing_.idea = text("idea");
    if (properties.contains("look")) drawing_.cave.look = parseLook(plain(text("look")));
  }

  void readLayers(const Json& parent, Pixels parentOffset) {
    for (const Json& layer : core::listField(parent, "layers")) {
      const Pixels offset =
          parentOffset + Pixels{numberOr(layer, "offsetx", 0), numberOr(layer, "offsety", 0)};
      const Label label{.name = textOr(layer, "name"), .isLayer = true};
      const std::string& type = core::textField(layer, "type");
      noteUnused(propertiesOf(layer), {}, label, drawing_);
      if (type == "group") {
        readLayers(layer, offset);
      } else if (type == "objectgroup") {
        for (const Json& object : core::listField(layer, "objects")) readObject(object, offset);
      } else if (type == "tilelayer") {
        tileLayers_.push_back({&layer, label, offset});
      } else {
        drawing_.notes.push_back({Error(N_("it is a picture, and is ignored")), label});
      }
    }
  }

  void readObject(const Json& object, Pixels offset) {
    if (has(object, "text")) return;  // a text object is only a note
    const auto pixel = [&](const char* axis) {
      return std::llround(std::clamp(numberOr(object, axis, 0), -1e15, 1e15));
    };
    const Label label{object.contains("id") ? core::integerField(object, "id") : 0, textOr(object, "name"),
                      pixel("x"), pixel("y")};
    attempt(label, [&] {
      if (has(object, "template")) throw missingFile(textOr(object, "template"));
      has(object, "gid") ? readTileObject(object, offset, label) : readPlainObject(object, offset, label);
    });
  }

  void readPlainObject(const Json& object, Pixels offset, const Label& label) {
    const std::string name = classOf(object);
    if (has(object, "point"))
      return addPoint(name, placed(object, offset, {{0, 0}}).front(), propertiesOf(object), label);
    const Species* species = findSpecies(name.empty() ? "rock" : name);
    if (name == "base" || (species != nullptr && !species->isShape()))
      throw Error(N_("a {0} must be a point, not a shape"), name);
    if (species == nullptr)
      throw Error(N_("a shape's class must be rock, marble, timber, gate, block, sluice or current, not {0}"),
                  core::quote(name));
    if (const Species* namesake = findSpecies(plain(label.name));
        name.empty() && namesake != nullptr && namesake != species) {
      drawing_.slips.push_back(
          {Error(N_("it is named like the class {0} but has no class, so it is plain rock"), namesake->name),
           label});
    }
    Thing thing = makeThing(species->kind);
    thing.outline = toCave(outlineOf(object, offset), tile_);
    add(std::move(thing), propertiesOf(object), label);
  }

  /// A picture of a thing counts as a point at its middle. It has its tile's class and properties, if none of
  /// its own.
  void readTileObject(const Json& object, Pixels offset, const Label& label) {
    const auto tile = static_cast<uint32_t>(core::integerField(object, "gid", 0, UINT32_MAX));
    std::string name = classOf(object);
    Properties properties = propertiesOf(object);
    if (const Json* entry = tilesets_.entryOf(tile)) {
      if (name.empty()) name = classOf(*entry);
      properties.merge(propertiesOf(*entry));
    }
    if (const std::optional<Error> fault = tilesets_.faultOf(tile)) throw Error(*fault);
    if (name != "base" && (findSpecies(name) == nullptr || findSpecies(name)->isShape()))
      throw Error(N_("it is a tile object, which only a point's class can have; use a shape"));
    const Pixels middle{numberOr(object, "width", 0) / 2, -numberOr(object, "height", 0) / 2};
    addPoint(name, placed(object, offset, {middle}).front(), std::move(properties), label);
  }

  void addPoint(const std::string& name, Pixels at, Properties properties, const Label& label) {
    if (name == "base") {
      if (drawing_.bases.empty()) drawing_.cave.base = toCave(at, tile_);
      noteUnused(properties, {}, label, drawing_);
      return drawing_.bases.push_back(label);
    }
    const Species* species = findSpecies(name);
    if (species == nullptr || species->isShape()) {
      throw Error(N_("a point's class must be base, shell, pearl, lamp, bell, anemone, wheel, clam, jelly, "
                     "urchin, eel or mill, not {0}"),
                  core::quote(name));
    }
    add(makeThing(species->kind, toCave(at, tile_)), std::move(properties), label);
  }

  void add(Thing thing, Properties properties, const Label& label) {
    if (thing.kind == Kind::Gate && gates_.size() == kMostGates)
      throw Error(N_("it has more than {0} gates"), kMostGates);
    if (thing.kind == Kind::Gate) gates_.push_back(label);
    drawing_.cave.things.push_back(std::move(thing));
    drawing_.labels.push_back(label);
    properties_.push_back(std::move(properties));
  }

  void readFields(size_t index) {
    Thing& thing = drawing_.cave.things[index];
    std::vector<std::string_view> usable;
    for (const Property& property : speciesOf(thing.kind).properties) {
      usable.emplace_back(property.name);
      thing.*property.member =
          property.unit == Property::Unit::Gate
              ? gateNamed(properties_[index], property.name, gates_)
              : numberProperty(properties_[index], property.name, property.unit).value_or(property.usual);
    }
    noteUnused(properties_[index], usable, drawing_.labels[index], drawing_);
    validate(thing, gates_.size());
  }

  static std::optional<Kind> solidOfLayer(const TileLayer& layer) {
    const std::optional<Kind> byClass = solidNamed(textOr(*layer.json, "class"));
    return byClass ? byClass : solidNamed(layer.label.name);
  }

  bool hasRock() const {
    return std::any_of(drawing_.cave.things.begin(), drawing_.cave.things.end(),
                       [](const Thing& t) { return t.kind < Kind::Gate; });
  }

  /// Returns why the layer is only a sketch, if it is. A sketch may be unreadable, and the map still opens.
  std::optional<Error> paint(const TileLayer& layer, std::optional<Kind> usual, int64_t& cellsLeft) {
    std::vector<Cell> cells;
    try {
      cells = cellsOf(*layer.json, cellsLeft);
    } catch (const Error& cause) {
      if (usual) throw;
      return cause;
    }
    const std::vector<Thing> rocks = rockOf(cells, usual, tilesets_, {layer.offset, tile_});
    drawing_.cave.things.insert(drawing_.cave.things.end(), rocks.begin(), rocks.end());
    drawing_.labels.insert(drawing_.labels.end(), rocks.size(), layer.label);
    if (usual || cells.empty()) return std::nullopt;
    if (std::optional<Error> fault = tilesets_.faultOf(cells.front().tile)) return fault;
    return Error(
        N_("its tiles are a sketch, but for any with a solid class; to make them all rock, name the layer "
           "Rock"));
  }

  void readTileLayers() {
    std::vector<Problem> sketches;
    int64_t cellsLeft = kMostCells;
    for (const TileLayer& layer : tileLayers_) {
      attempt(layer.label, [&] {
        if (const std::optional<Error> why = paint(layer, solidOfLayer(layer), cellsLeft))
          sketches.push_back({*why, layer.label});
      });
    }
    if (hasRock() || !drawing_.refusals.empty()) {
      drawing_.notes.insert(drawing_.notes.end(), sketches.begin(), sketches.end());
      return;
    }
    // In a map with no other rock, whatever is painted is meant as rock.
    cellsLeft = kMostCells;
    for (const TileLayer& layer : tileLayers_)
      attempt(layer.label, [&] { paint(layer, Kind::Rock, cellsLeft); });
  }

  Pixels tile_;
  Tilesets tilesets_;
  TiledMap drawing_;
  /// One for each thing that is an object.
  std::vector<Properties> properties_;
  std::vector<Label> gates_;
  std::vector<TileLayer> tileLayers_;
};

}  // namespace
}  // namespace tiled

TiledMap surveyTiledMap(std::string_view bytes, const tiled::Beside& beside) {
  const core::Json map = tiled::loadMap(bytes, beside);
  const std::string& orientation = core::textField(map, "orientation");
  if (orientation != "orthogonal")
    throw core::Error(N_("the map must be orthogonal, not {0}"), core::quote(orientation));
  return tiled::Reader(map).take();
}

TiledMap readTiledMap(std::string_view bytes, const tiled::Beside& beside) {
  TiledMap drawing = surveyTiledMap(bytes, beside);
  if (!drawing.refusals.empty()) throw drawing.refusals.front().words();
  return drawing;
}

TiledMap drawingOf(Cave cave) {
  TiledMap drawing{.cave = std::move(cave), .bases = {{.id = -1, .name = {}}}};
  for (int64_t id = 0; id < std::ssize(drawing.cave.things); ++id)
    drawing.labels.push_back({.id = id, .name = {}});
  return drawing;
}

}  // namespace clew::dive
