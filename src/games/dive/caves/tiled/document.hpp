#pragma once

#include <functional>
#include <map>
#include <optional>

#include "core/json.hpp"

/// Tiled's own JSON is the one model of a map here, whichever way the map was saved.
namespace clew::dive::tiled {

/// Gives the bytes of a file that a map names, by its path from the map, or nothing if it is not there.
using Beside = std::function<std::optional<std::string>(const std::string& path)>;

/// Reads a map in JSON or XML, and takes in its tilesets and templates. A tileset that cannot be reached
/// keeps its "source", and an object its "template".
core::Json loadMap(std::string_view bytes, const Beside& beside);
/// The same as text, for a reader that cannot reach those files.
std::string selfContained(std::string_view bytes, const Beside& beside);

double numberOr(const core::Json& json, const char* name, double fallback);
std::string textOr(const core::Json& json, const char* name, const std::string& fallback = "");
/// It is empty if it is missing.
const core::Json& listOr(const core::Json& json, const char* name);
/// Names are compared in this form.
std::string plain(std::string_view name);
/// Of an object or a tile. Tiled 1.9 writes "class" where the versions before and after it write "type".
std::string classOf(const core::Json& json);

/// Custom properties by their plain names, with the members of any that is a class among them.
using Properties = std::map<std::string, const core::Json*>;
Properties propertiesOf(const core::Json& owner);

}  // namespace clew::dive::tiled
