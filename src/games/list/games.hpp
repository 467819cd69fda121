#pragma once

#include <span>

#include "games/catalog/catalog.hpp"
#include "games/common/view.hpp"

namespace clew::games {

struct Entry {
  /// Its route, and a game's name in records.
  std::string_view id;
  /// It is null for the rope lab, which keeps no records, and has a button at home instead of a card.
  const play::GameDefinition* definition;
  const GameView& view;
};

/// In the order of the home screen.
std::span<const Entry> all();

const Entry* find(std::string_view id);
/// Throws NewerVersion for a game that this release does not have.
const Entry& entryOf(std::string_view game);

}  // namespace clew::games
