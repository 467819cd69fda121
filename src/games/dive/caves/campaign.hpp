#pragma once

#include <span>

#include "core/asset.hpp"
#include "core/game.hpp"

namespace clew::dive {

/// The Tiled maps under assets/caves.
std::span<const core::Asset> caveMaps();

/// The options that start the dive with this map.
core::Options optionsOfDive(std::string_view name);

constexpr std::string_view kShallows = "shallows";

}  // namespace clew::dive
