#pragma once

#include <span>

#include "core/asset.hpp"
#include "core/game.hpp"
#include "games/dive/rules/cave.hpp"

namespace clew::dive {

/// The campaign's dives, in order. Each has given its name to a look.
constexpr auto kDives = kLooks;

/// The Tiled maps under assets/caves.
std::span<const core::Asset> caveMaps();

/// The options that start one of kDives.
core::Options optionsOfDive(std::string_view name);

}  // namespace clew::dive
