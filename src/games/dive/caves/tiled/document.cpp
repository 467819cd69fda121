#include "games/dive/caves/tiled/document.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/dive/caves/tiled/tmx.hpp"

namespace clew::dive::tiled {
namespace {

using core::Json;

constexpr size_t kMostFiles = 200;

Json parse(std::string_view bytes) {
  core::checkSize(bytes.size());
  const size_t first = bytes.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  const std::string_view text = bytes.substr(std::min(first, bytes.size()));
  if (text.starts_with("return {") || text.starts_with("(function("))
    throw core::Error(N_("it is Tiled's export to Lua or JavaScript; save the map as .tmx or .tmj"));
  return text.starts_with('<') ? readXml(core::decode(bytes)) : core::parseJsonObject(bytes);
}

/// Reads each file once. All that is taken in counts toward the size limit of one file.
class Includer {
 public:
  explicit Includer(const Beside& beside) : beside_(beside) {}

  void includeTileset(Json& tileset) {
    const Json* file = fileNamed(textOr(tileset, "source"));
    if (file == nullptr) return;
    const int64_t first = core::integerField(tileset, "firstgid");
    tileset = *file;
    tileset.erase("source");
    tileset["firstgid"] = first;
  }

  void includeTemplates(Json& parent) {
    for (const char* list : {"layers", "objects"}) {
      if (listOr(parent, list).empty()) continue;
      for (Json& child : parent[list]) includeTemplates(child);
    }
    if (const Json* file = fileNamed(textOr(parent, "template")))
      apply(core::objectField(*file, "object"), parent);
  }

 private:
  struct File {
    std::optional<Json> json;
    size_t size = 0;
  };

  const Json* fileNamed(const std::string& path) {
    if (path.empty()) return nullptr;
    const auto [entry, isNew] = files_.try_emplace(path);
    if (files_.size() > kMostFiles) throw core::Error(N_("it names more than {0} other files"), kMostFiles);
    core::within({"{0}", core::quote(path)}, [&, &file = entry->second, isFirst = isNew] {
      if (const std::optional<std::string> bytes = isFirst ? beside_(path) : std::nullopt)
        file = {parse(*bytes), bytes->size()};
    });
    core::checkSize(included_ += entry->second.size);
    return entry->second.json ? &*entry->second.json : nullptr;
  }

  /// An instance keeps what it overrides, its properties among that.
  static void apply(const Json& base, Json& instance) {
    Json properties = listOr(instance, "properties");
    for (const Json& property : listOr(base, "properties")) properties.push_back(property);
    Json merged = base;
    if (!classOf(instance).empty()) merged.erase("class");
    merged.update(instance);
    merged.erase("template");
    merged["properties"] = std::move(properties);
    // Its tile is one of the template's own tileset, and not of the map's.
    if (base.contains("gid") && !instance.contains("gid")) merged["gid"] = 0;
    instance = std::move(merged);
  }

  const Beside& beside_;
  std::map<std::string, File> files_;
  size_t included_ = 0;
};

void addProperty(Properties& properties, std::string_view name, const Json& value) {
  if (!value.is_object()) {
    properties.try_emplace(plain(name), &value);
    return;
  }
  for (const auto& member : value.items()) addProperty(properties, member.key(), member.value());
}

}  // namespace

Json loadMap(std::string_view bytes, const Beside& beside) {
  Json map = parse(bytes);
  if (!map.contains("layers")) throw core::Error(N_("it is not a Tiled map"));
  if (!beside) return map;
  Includer includer(beside);
  includer.includeTemplates(map);
  if (listOr(map, "tilesets").empty()) return map;
  for (Json& tileset : map["tilesets"]) includer.includeTileset(tileset);
  return map;
}

std::string selfContained(std::string_view bytes, const Beside& beside) {
  return loadMap(bytes, beside).dump(-1, ' ', false, Json::error_handler_t::replace);
}

double numberOr(const Json& json, const char* name, double fallback) {
  return json.contains(name) ? core::numberField(json, name) : fallback;
}

std::string textOr(const Json& json, const char* name, const std::string& fallback) {
  return json.contains(name) && !core::textField(json, name).empty() ? core::textField(json, name) : fallback;
}

const Json& listOr(const Json& json, const char* name) {
  static const Json kNone = Json::array();
  return json.contains(name) ? core::listField(json, name) : kNone;
}

std::string plain(std::string_view name) { return core::lowercase(core::trim(name)); }

std::string classOf(const Json& json) { return plain(textOr(json, "class", textOr(json, "type"))); }

Properties propertiesOf(const Json& owner) {
  Properties properties;
  // Before version 1.2, Tiled wrote them as one object.
  if (owner.contains("properties") && owner["properties"].is_object()) {
    addProperty(properties, "", owner["properties"]);
    return properties;
  }
  for (const bool nested : {false, true}) {
    for (const Json& property : listOr(owner, "properties")) {
      const std::string& name = core::textField(property, "name");
      if (property.contains("value") && property["value"].is_object() == nested)
        addProperty(properties, name, property["value"]);
    }
  }
  return properties;
}

}  // namespace clew::dive::tiled
