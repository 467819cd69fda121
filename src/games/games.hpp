#pragma once

#include <span>

#include "core/record.hpp"
#include "ui/game_view.hpp"

namespace clew::games {

struct Entry {
  /// Its route, and a game's name in records.
  std::string_view id;
  /// Null for the rope lab, which keeps no records, and has a button at home instead of a card.
  const core::GameKind* kind;
  const ui::GameView& view;
};

/// In the order of the home screen.
std::span<const Entry> all();

const Entry* find(std::string_view id);
/// The game that opens files with a name like this one, if any does.
const Entry* findByExtension(std::string_view fileName);

/// Throws NewerVersion for a game that this version does not have.
const core::GameKind& kindOf(const core::Record& record);

}  // namespace clew::games
