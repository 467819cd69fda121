#pragma once

#include <span>

#include "core/asset.hpp"
#include "games/dive/rules/setup.hpp"

namespace clew::dive {

/// The Tiled maps under assets/caves.
std::span<const core::Asset> caveMaps();

/// Throws NewerVersion for an edition that this release does not have.
Cave campaignCave(size_t chapter, int edition);
/// The newest edition of one of kDives.
Setup campaignDive(size_t chapter);

}  // namespace clew::dive
