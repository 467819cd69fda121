#include "games/list/games.hpp"

#include <array>

#include "games/2048/screen/view.hpp"
#include "games/cycles/screen/view.hpp"
#include "games/dive/screen/view.hpp"
#include "games/rope_lab/screen/view.hpp"

namespace clew::games {
namespace {

Entry gameEntry(std::string_view id, const GameView& view) { return {id, &catalog().named(id), view}; }

}  // namespace

std::span<const Entry> all() {
  static const std::array kGames{
      gameEntry("cycles", cycles::kView),
      gameEntry("2048", twenty48::kView),
      gameEntry("dive", dive::kView),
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

const Entry& entryOf(std::string_view game) { return *find(catalog().named(game).id()); }

}  // namespace clew::games
