#include "games/dive/caves/tiled/tmx.hpp"

#include <nlohmann/json.hpp>
#include <rapidxml/rapidxml.hpp>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace clew::dive::tiled {
namespace {

using core::Json;
using Element = rapidxml::xml_node<>;

constexpr std::array<std::string_view, 14> kNumbers{
    "id",        "gid",        "firstgid", "x",       "y",        "width",      "height",
    "tilewidth", "tileheight", "offsetx",  "offsety", "rotation", "imagewidth", "imageheight"};

std::string_view nameOf(const rapidxml::xml_base<>& node) { return {node.name(), node.name_size()}; }

std::string_view valueOf(const rapidxml::xml_base<>& node) { return {node.value(), node.value_size()}; }

core::Error malformedAt(std::string_view text, size_t at) {
  if (at >= text.size()) return core::Error(N_("it is cut short"));
  return core::Error(N_("this is not well-formed XML"))
      .at({N_("line {0}"), core::lines(text.substr(0, at + 1)).size()});
}

/// The index of the ">" that ends a tag. A quote may open only as an attribute's value.
size_t endOfTag(std::string_view text, size_t start) {
  constexpr std::string_view kSpace = " \t\r\n";
  size_t at = text.find_first_of(">\"' \t\r\n", start);
  for (bool named = false; at < text.size() && text[at] != '>'; at = text.find_first_of(">\"'", at + 1)) {
    const bool isQuote = kSpace.find(text[at]) == std::string_view::npos;
    if (isQuote && (!named || text[text.find_last_not_of(kSpace, at - 1)] != '='))
      throw malformedAt(text, at);
    named = true;
    if (isQuote) at = std::min(text.find(text[at], at + 1), text.size());
  }
  if (at >= text.size()) throw malformedAt(text, at);
  return at;
}

/// The parser recurses once for each level, so the levels are counted before it runs.
void limitDepth(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kSkipped{
      {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}}};
  int depth = 0;
  for (size_t at = text.find('<'); at < text.size(); at = text.find('<', at)) {
    const std::string_view rest = text.substr(at);
    const auto* skipped = std::find_if(kSkipped.begin(), kSkipped.end(),
                                       [&](const auto& pair) { return rest.starts_with(pair.first); });
    if (skipped != kSkipped.end()) {
      at = text.find(skipped->second, at + skipped->first.size());
      continue;
    }
    const size_t end = endOfTag(text, at);
    // A document type with definitions of its own could hide tags.
    if (rest.starts_with("<!") && text.substr(at, end - at).find('[') != std::string_view::npos)
      throw malformedAt(text, at);
    if (!rest.starts_with("<!"))
      depth = std::max(0, depth + (rest.starts_with("</") ? -1 : text[end - 1] == '/' ? 0 : 1));
    if (depth > core::kMaxJsonDepth / 3)
      throw core::Error(N_("it is nested more than {0} deep"), core::kMaxJsonDepth / 3);
    at = rest.starts_with("<!") ? text.find('>', at) : end;
  }
}

/// A text that is no number stays a text, so that whatever reads it can name the fault.
Json numberIn(std::string_view text) {
  constexpr size_t kLongest = 40;
  const Json number = Json::parse(text.substr(0, kLongest), nullptr, false);
  return number.is_number() && text.size() <= kLongest ? number : Json(text);
}

template <class Visit>
void forEachChild(const Element& parent, Visit visit) {
  for (const Element* child = parent.first_node(); child != nullptr; child = child->next_sibling()) {
    if (child->type() == rapidxml::node_element) visit(*child, nameOf(*child));
  }
}

Json attributesOf(const Element& element) {
  Json json = Json::object();
  for (const auto* attribute = element.first_attribute(); attribute != nullptr;
       attribute = attribute->next_attribute()) {
    const bool isNumber = std::find(kNumbers.begin(), kNumbers.end(), nameOf(*attribute)) != kNumbers.end();
    json[std::string(nameOf(*attribute))] =
        isNumber ? numberIn(valueOf(*attribute)) : Json(valueOf(*attribute));
  }
  return json;
}

Json propertiesIn(const Element& properties) {
  Json list = Json::array();
  forEachChild(properties, [&](const Element& element, std::string_view) {
    Json& property = list.emplace_back(attributesOf(element));
    const std::string type = property.value("type", "string");
    const std::string text = property.value("value", std::string(valueOf(element)));
    property["value"] = type == "int" || type == "float" || type == "object" ? numberIn(text) : Json(text);
    if (type != "class") return;
    property["value"] = Json::object();
    if (const Element* members = element.first_node("properties")) {
      for (const Json& member : propertiesIn(*members))
        property["value"][member.value("name", "")] = member["value"];
    }
  });
  return list;
}

Json pointsIn(const Element& shape) {
  Json points = Json::array();
  const std::string text = attributesOf(shape).value("points", "");
  for (const std::string_view pair : core::words(text)) {
    const size_t comma = pair.find(',');
    points.push_back({{"x", numberIn(pair.substr(0, comma))},
                      {"y", numberIn(comma == std::string_view::npos ? "" : pair.substr(comma + 1))}});
  }
  return points;
}

/// A text in CSV or base64, or in the oldest maps an element for each cell.
void readCells(const Element& data, Json& owner) {
  owner["data"] = valueOf(data);
  if (data.first_node("tile") != nullptr) owner["data"] = Json::array();
  forEachChild(data, [&](const Element& child, std::string_view name) {
    if (name == "chunk") readCells(child, owner["chunks"].emplace_back(attributesOf(child)));
    if (name == "tile") owner["data"].push_back(attributesOf(child).value("gid", Json(0)));
  });
}

Json convert(const Element& element);

/// `own` is the name of the element that `json` is made from.
void addChild(Json& json, std::string_view own, const Element& child, std::string_view name) {
  const std::string key(name);
  if (name == "properties") {
    json[key] = propertiesIn(child);
  } else if (json.contains("layers") &&
             (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group")) {
    json["layers"].emplace_back(convert(child))["type"] = name == "layer" ? "tilelayer" : name;
  } else if (own != "template" && (name == "object" || name == "tileset" || name == "tile")) {
    json[key + 's'].push_back(convert(child));
  } else if (name == "polygon" || name == "polyline") {
    json[key] = pointsIn(child);
  } else if (name == "data") {
    for (const char* how : {"encoding", "compression"}) json[how] = attributesOf(child).value(how, "");
    readCells(child, json);
  } else if (name == "image" && own == "tile") {
    for (const std::string side : {"width", "height"})
      json["image" + side] = attributesOf(child).value(side, Json(0));
  } else if (!key.ends_with('s')) {
    json[key] = name == "point" || name == "ellipse" || name == "capsule" ? Json(true) : convert(child);
  }
}

Json convert(const Element& element) {
  Json json = attributesOf(element);
  const std::string_view own = nameOf(element);
  // These lists are the converter's to make.
  for (const char* list : {"layers", "objects", "tilesets", "tiles", "chunks"}) json.erase(list);
  if (own == "map" || own == "group") json["layers"] = Json::array();
  if (own == "objectgroup") json["objects"] = Json::array();
  forEachChild(element,
               [&](const Element& child, std::string_view name) { addChild(json, own, child, name); });
  return json;
}

}  // namespace

Json readXml(std::string_view text) {
  if (const size_t zero = text.find('\0'); zero != std::string_view::npos) throw malformedAt(text, zero);
  limitDepth(text);
  std::string buffer(text);
  // A document holds a pool that is too large for the stack.
  const auto document = std::make_unique<rapidxml::xml_document<>>();
  try {
    document->parse<rapidxml::parse_validate_closing_tags>(buffer.data());
  } catch (const rapidxml::parse_error& error) {
    throw malformedAt(text, static_cast<size_t>(error.where<char>() - buffer.data()));
  }
  if (document->first_node() == nullptr) throw malformedAt(text, text.size());
  return convert(*document->first_node());
}

}  // namespace clew::dive::tiled
