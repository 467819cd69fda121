#pragma once

#include <span>

#include "core/asset.hpp"
#include "games/dive/rules/setup.hpp"

namespace clew::dive {

/// The Tiled maps under assets/caves, and the starter map.
std::span<const core::Asset> caveMaps();
/// The first cave once more, as formatCave writes it. With it the page can start before it can read maps.
std::span<const core::Asset> firstCave();

/// Throws NewerVersion for an edition that this release does not have.
Cave campaignCave(size_t chapter, int edition);
/// The newest edition of one of kDives.
Setup campaignDive(size_t chapter);

/// A dive that is no slower than this earns the time medal.
int32_t medalTicks(size_t chapter);

/// A small map to make one's own from.
[[gnu::noinline]] std::string_view starterMap();

}  // namespace clew::dive
