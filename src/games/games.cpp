#include "games/games.hpp"

#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/2048/rules/rules.hpp"
#include "games/2048/screen/view.hpp"
#include "games/cycles/rules/rules.hpp"
#include "games/cycles/screen/view.hpp"
#include "games/dive/rules/rules.hpp"
#include "games/dive/screen/view.hpp"
#include "games/rope_lab/screen/view.hpp"

namespace clew::games {
namespace {

Entry gameEntry(const core::GameKind& kind, const ui::GameView& view) { return {kind.id, &kind, view}; }

}  // namespace

std::span<const Entry> all() {
  static const std::array kGames{
      gameEntry(cycles::kKind, cycles::kView),
      gameEntry(twenty48::kKind, twenty48::kView),
      gameEntry(dive::kKind, dive::kView),
      Entry{"rope", nullptr, rope_lab::kView},
  };
  return kGames;
}

const Entry* find(std::string_view id) {
  for (const Entry& game : all()) {
    if (game.id == id) return &game;
  }
  return nullptr;
}

const Entry* findByExtension(std::string_view fileName) {
  const std::string name = core::lowercase(fileName);
  for (const Entry& game : all()) {
    for (const std::string_view extension : game.view.extensions) {
      if (name.ends_with(extension)) return &game;
    }
  }
  return nullptr;
}

const core::GameKind& kindOf(const core::Record& record) {
  const Entry* game = find(record.game);
  if (game == nullptr || game->kind == nullptr) throw core::NewerVersion();
  return *game->kind;
}

}  // namespace clew::games
