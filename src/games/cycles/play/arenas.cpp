#include "games/cycles/play/arenas.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/cycles/rules/generated.hpp"
#include "games/cycles/rules/map.hpp"

namespace clew::cycles {
namespace {

constexpr const char* kClassic = "classic";

}  // namespace

const core::Setting kArena{core::Setting::Kind::Choice,
                           "cycles.arena",
                           N_("Arena"),
                           kClassic,
                           {{kClassic, N_("Classic")},
                            {"courtyard", N_("Courtyard")},
                            {"pillars", N_("Pillars")},
                            {"hourglass", N_("Hourglass")},
                            {"chambers", N_("Chambers")},
                            {"pinwheel", N_("Pinwheel")}}};

std::string builtInMap(const Setup& setup) {
  const Arena& arena = setup.arena;
  // The two generators have one edition so far.
  if ((setup.drill > 0 || arena.scatter) && arena.edition != 1) throw core::NewerVersion();
  if (setup.drill > 0) return formatMap(drillRound(setup.drill));
  if (arena.scatter) return formatMap(scatteredRound(*arena.scatter));
  if (core::newestEdition(arenaMaps(), arena.name) == 0) return "";
  return formatMap(parseMap(core::findEdition(arenaMaps(), arena.name, arena.edition)));
}

Arena builtInArena(const std::string& name) {
  if (name == kClassic) return {};
  Arena arena{.name = name, .edition = core::newestEdition(arenaMaps(), name)};
  arena.map = builtInMap({.arena = arena});
  return arena;
}

Arena arenaFromFile(const std::string& name, std::string_view bytes) {
  return {.file = core::quote(name), .map = formatMap(parseArena(bytes))};
}

Arena scatteredArena(uint64_t seed) {
  Arena arena{.scatter = seed};
  arena.map = builtInMap({.arena = arena});
  return arena;
}

std::string choiceOf(const Arena& arena) { return arena.map.empty() ? kClassic : arena.name; }

}  // namespace clew::cycles
