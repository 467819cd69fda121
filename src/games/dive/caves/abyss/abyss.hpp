#pragma once

#include <memory>

#include "core/stepwise.hpp"
#include "games/dive/rules/setup.hpp"

namespace clew::dive {

/// The names of the generator's editions, from the first. Links name its caves, so what a released edition
/// makes must never change.
constexpr std::array<std::string_view, 2> kGeneratorNames{"shaft", "warren"};
constexpr int kNewestGenerator = kGeneratorNames.size();

/// Generates a cave of the Abyss: a chain of chambers, each with one of the campaign's ideas. It is the same
/// on every platform, each level is deeper than the last, and the automatic diver has collected everything in
/// it. Throws NewerVersion for an edition that this release does not have.
std::unique_ptr<core::Stepwise<Cave>> beginCave(CaveSeed descent, int edition);
inline Cave generateCave(CaveSeed descent, int edition) { return beginCave(descent, edition)->finish(); }

/// These two use the generator's newest edition, and leave the cave itself to be made.
Setup abyssDive(CaveSeed descent);
/// The daily cave is generated like the Abyss's, but the crab hauls the diver back after a
/// blackout, as usual.
Setup dailyDive(uint64_t seed);

}  // namespace clew::dive
