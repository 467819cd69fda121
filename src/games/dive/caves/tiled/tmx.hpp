#pragma once

#include "core/json.hpp"

namespace clew::dive::tiled {

/// Reads a map, a tileset or a template in Tiled's XML, and gives it as Tiled would have saved it in JSON.
core::Json readXml(std::string_view text);

}  // namespace clew::dive::tiled
