#pragma once

#include "core/asset.hpp"
#include "core/settings.hpp"
#include "games/cycles/rules/setup.hpp"

namespace clew::cycles {

/// The arena for new matches: the classic field, or one of assets/arenas.
extern const core::Setting kArena;

std::span<const core::Asset> arenaMaps();

/// The newest edition of one of kArena's values.
Arena builtInArena(const std::string& name);
/// Throws unless the bytes are a map.
Arena arenaFromFile(const std::string& name, std::string_view bytes);
Arena scatteredArena(uint64_t seed);
/// Which of kArena's values it is, or "".
std::string choiceOf(const Arena& arena);

/// The map that a setup names by its drill, its seed or its arena, in the edition that it names. It is empty
/// if it names none. Throws NewerVersion for an edition that this release does not have.
std::string builtInMap(const Setup& setup);

}  // namespace clew::cycles
