#pragma once

#include "core/game.hpp"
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

/// By a dive's "dive" option. Any other name is a player's own cave.
const Story& storyOf(std::string_view dive);

/// Its place in the campaign, if it has one.
std::optional<size_t> chapterOf(const core::Options& options);
bool isAbyss(const core::Options& options);
/// Translated, with its level or its file's name.
std::string titleOf(const core::Options& options);

}  // namespace clew::dive
