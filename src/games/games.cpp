#include "games/games.hpp"

#include <array>

#include "core/error.hpp"
#include "games/2048/rules/rules.hpp"
#include "games/2048/screen/view.hpp"
#include "games/cycles/rules/rules.hpp"
#include "games/cycles/screen/view.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/view.hpp"

namespace clew::games {

std::span<const Entry> all() {
  static const std::array kGames{
      Entry{cycles::kKind, cycles::kView},
      Entry{twenty48::kKind, twenty48::kView},
      Entry{dive::kKind, dive::kView},
  };
  return kGames;
}

const Entry* find(std::string_view id) {
  for (const Entry& game : all()) {
    if (game.kind.id == id) return &game;
  }
  return nullptr;
}

const core::GameKind& kindOf(const core::Record& record) {
  const Entry* game = find(record.game);
  if (game == nullptr) throw core::NewerVersion();
  return game->kind;
}

}  // namespace clew::games
