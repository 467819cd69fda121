#pragma once

#include "games/dive/rules/setup.hpp"

namespace clew::dive {

/// All that a link to a cave holds. It has none of the dive that set the time.
struct SharedCave {
  std::string name;
  Cave cave;
  /// Its maker's best dive, once there is one.
  std::optional<Result> best = {};

  friend bool operator==(const SharedCave&, const SharedCave&) = default;
};

constexpr int kLongestName = 40;
/// A link to a cave has this route, and then the packed cave.
constexpr std::string_view kCaveRoute = "dive/cave/";

/// The cave as letters, digits, "-" and "_" (docs/formats.md). Nothing of it is lost.
std::string packCave(const SharedCave& shared);
/// Throws if the text is damaged or the cave is past a limit, and NewerVersion for a later release's.
SharedCave unpackCave(std::string_view text);

/// A dive in a player's cave. A link to that dive carries the cave in its packed form.
Setup diveIn(const SharedCave& shared);

}  // namespace clew::dive
