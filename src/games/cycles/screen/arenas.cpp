#include "games/cycles/screen/arenas.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/cycles/rules/map.hpp"

namespace clew::cycles {
namespace {

constexpr const char* kClassic = "classic";

}  // namespace

const ui::Setting kArena{ui::Setting::Kind::Choice,
                         "cycles.arena",
                         N_("Arena"),
                         kClassic,
                         {{kClassic, N_("Classic")},
                          {"courtyard", N_("Courtyard")},
                          {"pillars", N_("Pillars")},
                          {"hourglass", N_("Hourglass")},
                          {"chambers", N_("Chambers")},
                          {"pinwheel", N_("Pinwheel")}}};

Arena Arena::builtIn(const std::string& id) {
  return {id, "", id == kClassic ? "" : formatMap(parseMap(core::findAsset(arenaMaps(), id)))};
}

Arena Arena::fromFile(const std::string& name, std::string_view bytes) {
  return {"", core::quote(name), formatMap(parseMap(bytes))};
}

Arena Arena::of(const core::Options& options) {
  const std::string map(core::textOption(options, "map"));
  return {std::string(core::textOption(options, "arena", map.empty() ? kClassic : "")),
          std::string(core::textOption(options, "file")), map};
}

void Arena::addTo(core::Options& options) const {
  if (map.empty()) return;
  options["map"] = map;
  options[isFile() ? "file" : "arena"] = isFile() ? file : id;
}

}  // namespace clew::cycles
