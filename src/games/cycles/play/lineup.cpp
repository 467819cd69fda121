#include "games/cycles/play/lineup.hpp"

#include "games/cycles/play/arenas.hpp"

namespace clew::cycles {
namespace {

/// Two levels can draw for ever.
constexpr int kMostWatchedRounds = 15;

}  // namespace

Lineup Lineup::match(const std::string& rival, const Arena& arena, size_t riders) {
  Setup setup{.players = {kHuman, rival}, .arena = arena, .riders = riders};
  for (const Side side : sidesOf(riders).subspan(2))
    setup.players[side] = name(findLevel(rival).value_or(Level::Hard));
  return {Mode::Match, std::move(setup)};
}

Lineup Lineup::watch(Level blue, Level red, const Arena& arena) {
  return {Mode::Watch,
          {.players = {std::string(name(blue)), std::string(name(red))},
           .arena = arena,
           .rounds = kMostWatchedRounds}};
}

Lineup Lineup::drill(int number) {
  Setup setup{.players = {kHuman, ""}, .drill = number};
  setup.arena.map = builtInMap(setup);
  return {Mode::Drill, std::move(setup)};
}

Lineup Lineup::played(Setup setup) { return {setup.drill > 0 ? Mode::Drill : Mode::Match, std::move(setup)}; }

bool Lineup::steered(Side side) const {
  return mode == Mode::Online ? setup.seat == side : mode != Mode::Replay && setup.isHuman(side);
}

Side Lineup::own() const {
  for (const Side side : sidesOf(setup.riders)) {
    if (steered(side)) return side;
  }
  return kBlue;
}

std::optional<Level> Lineup::level(Side side) const {
  return mode == Mode::Replay ? std::nullopt : findLevel(setup.players[side]);
}

}  // namespace clew::cycles
