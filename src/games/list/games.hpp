#pragma once

#include <span>

#include "games/catalog/catalog.hpp"
#include "games/common/view.hpp"

namespace clew::games {

/// What the arcade knows of a game before the game's code has been loaded.
struct Entry {
  /// Its route, and a game's name in records.
  std::string_view id;
  /// It is null for the rope lab, which keeps no records, and has a button at home instead of a card.
  const play::GameDefinition* definition;
  /// Call it only once the game's code is there (app::System::code).
  const GameView& (*view)();
  /// These three are marked for translation. The short title is for a tab.
  const char* title;
  const char* shortTitle = nullptr;
  const char* tagline = nullptr;
  /// A picture that stands for it in lists.
  const char* icon = nullptr;
  /// Where it opens depends on the games that have been finished, and its own part of the code has only what
  /// a first game needs.
  bool hasCampaign = false;
};

/// In the order of the home screen.
std::span<const Entry> all();

/// The game that has rooms.
const Entry& onlineGame();
const Entry* find(std::string_view id);
/// Throws NewerVersion for a game that this release does not have.
const Entry& entryOf(std::string_view game);

}  // namespace clew::games
