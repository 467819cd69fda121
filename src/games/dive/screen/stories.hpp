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

  const char* artOf(Kind kind) const { return kind == Kind::Shell ? treasure : speciesOf(kind).name; }
};

const Story& storyOf(Site site);

/// Translated, with its level or its file's name.
std::string titleOf(const Setup& setup);
/// Such as "3 pearls in 1:56". The facts may be any that a file can hold.
std::string describeResult(const record::Facts& result);

}  // namespace clew::dive
