#include "games/list/games.hpp"

#include <array>

#include "games/2048/screen/view.hpp"
#include "games/cycles/screen/view.hpp"
#include "games/dive/screen/view.hpp"
#include "games/rope_lab/screen/view.hpp"

namespace clew::games {

std::span<const Entry> all() {
  static const std::array kGames{
      Entry{"cycles", &catalog().named("cycles"), cycles::view, N_("Light Cycles"), N_("Cycles"),
            N_("A duel of walls"), "bike-blue"},
      Entry{"2048", &catalog().named("2048"), twenty48::view, "2048", "2048", N_("Slide, merge, keep order"),
            "tile"},
      Entry{"dive", &catalog().named("dive"), dive::view, N_("Crab Dive"), N_("Dive"),
            N_("Dark water, one air hose"), "crab", true},
      Entry{"rope", nullptr, rope_lab::view, N_("Rope lab")},
  };
  return kGames;
}

const Entry* find(std::string_view id) {
  for (const Entry& game : all()) {
    if (game.id == id) return &game;
  }
  return nullptr;
}

const Entry& onlineGame() { return *find("cycles"); }

const Entry& entryOf(std::string_view game) { return *find(catalog().named(game).id()); }

}  // namespace clew::games
