#pragma once

#include "games/dive/rules/setup.hpp"
#include "games/dive/rules/things.hpp"

namespace clew::dive {

/// What a dive is called, what it is after, and what the crab says of it. The texts await translation.
struct Story {
  const char* title;
  /// The picture of its shells.
  const char* treasure;
  const char* greeting;
  /// When the crab has some of them, and all.
  const char* midway;
  const char* farewell;
  /// For a diver who is stuck. It may be null.
  const char* hint = nullptr;
  /// The picture of what must be lassoed.
  const char* heavyTreasure = "lamp";

  const char* artOf(Kind kind) const {
    return kind == Kind::Shell ? treasure : kind == Kind::Lamp ? heavyTreasure : speciesOf(kind).name;
  }
};

Story storyOf(Site site);

/// The caves for two divers count as one more region, after the last.
Story storyOfRegion(size_t region);
/// The chapters of a region are those from `kCavesARegion * region` up to this one.
inline size_t endOfRegion(size_t region) { return std::min(kCavesARegion * (region + 1), kDives.size()); }
/// The index of its biome.
size_t lookOfRegion(size_t region);

/// Translated, with its level or its file's name.
std::string titleOf(const Setup& setup);
/// As m:ss. It rounds up, so that a time that misses a medal never looks like one that earns it.
std::string formatTicks(int64_t ticks);
/// Such as "3 pearls in 1:56". The facts may be any that a file can hold.
std::string describeResult(const record::Facts& result);

}  // namespace clew::dive
