#pragma once

#include "games/dive/rules/setup.hpp"

namespace clew::dive {

/// Generates a cave of the Abyss: a chain of chambers, each with one of the campaign's ideas. It is the same
/// on every platform, each level is deeper than the last, and the automatic diver has collected everything in
/// it. This is the generator's first edition. Links name its caves, so its output must never change.
Cave generateCave(uint64_t seed, int level);

/// Throws NewerVersion for an edition that this release does not have.
Cave generatedCave(CaveSeed descent, int edition);

/// These two use the generator's newest edition.
Setup abyssDive(CaveSeed descent);
/// The daily cave is generated like the Abyss's, but the crab hauls the diver back after a
/// blackout, as usual.
Setup dailyDive(uint64_t seed);

}  // namespace clew::dive
