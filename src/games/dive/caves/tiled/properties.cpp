#include "games/dive/caves/tiled/properties.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

#include "core/text.hpp"

namespace clew::dive::tiled {
namespace {

using core::Error;
using core::Json;
using Unit = Property::Unit;

const Json* find(const Properties& properties, const char* name) {
  return properties.contains(name) ? properties.at(name) : nullptr;
}

/// Whether anything has a property of this name.
bool isKnown(std::string_view name) {
  for (const Species& species : allSpecies()) {
    for (const Property& property : species.properties) {
      if (property.name == name) return true;
    }
  }
  return std::find(kMapProperties.begin(), kMapProperties.end(), name) != kMapProperties.end();
}

}  // namespace

double scaleOf(Unit unit) {
  if (unit == Unit::Seconds) return kTicksPerSecond;
  if (unit == Unit::Hundredths) return 100;
  if (unit == Unit::Count) return 1;
  return unit == Unit::Metres ? kMetre : double{kMetre} / kTicksPerSecond;
}

std::optional<int32_t> numberProperty(const Properties& properties, const char* name, Unit unit) {
  const Json* value = find(properties, name);
  if (value == nullptr) return std::nullopt;
  // A new property in Tiled is a string until its type is changed.
  const bool typed = value->is_string() && value->get_ref<const std::string&>().size() < 32;
  // A view is what every other text is parsed from, so the page needs no second copy of the parser.
  const Json number = typed ? Json::parse(value->get<std::string_view>(), nullptr, false) : *value;
  if (!number.is_number()) throw Error(N_("{0} must be a number"), core::quote(name));
  if (unit == Unit::Count && std::trunc(number.get<double>()) != number.get<double>())
    throw Error(N_("{0} must be a whole number"), core::quote(name));
  // The clamp leaves a bad value out of range, so that `validate` still reports it.
  const double most = kCaveLimit / scaleOf(unit) - 1;
  return static_cast<int32_t>(std::lround(std::clamp(number.get<double>(), -most, most) * scaleOf(unit)));
}

int32_t gateNamed(const Properties& properties, const char* name, std::span<const Label> gates) {
  const Json* value = find(properties, name);
  if (value == nullptr || *value == 0 || (value->is_string() && value->get<std::string>().empty()))
    return kNoGate;
  const auto named = [value](const Label& gate) {
    return value->is_string() ? plain(gate.name) == plain(value->get<std::string>()) : *value == gate.id;
  };
  const auto matches = std::count_if(gates.begin(), gates.end(), named);
  const std::string given = core::quote(value->is_string() ? value->get<std::string>() : value->dump());
  if (matches == 0)
    throw Error(N_("{0} names {1}, but no shape of the class \"gate\" has that name or id"),
                core::quote(name), given);
  if (matches > 1)
    throw Error(N_("{0} names {1}, and {2} gates have that name"), core::quote(name), given, matches);
  return static_cast<int32_t>(std::find_if(gates.begin(), gates.end(), named) - gates.begin());
}

void noteUnused(const Properties& properties, std::span<const std::string_view> usable,
                const std::optional<Label>& owner, TiledMap& drawing) {
  for (const auto& property : properties) {
    const std::string& name = property.first;
    if (std::find(usable.begin(), usable.end(), name) != usable.end()) continue;
    // A name that starts like a missing one, and is about as long, is likely a misspelling.
    const auto meant = std::find_if(usable.begin(), usable.end(), [&](std::string_view known) {
      return !properties.contains(std::string(known)) && known.size() > 2 &&
             name.starts_with(known.substr(0, 2)) && std::abs(std::ssize(name) - std::ssize(known)) <= 1;
    });
    if (meant != usable.end()) {
      drawing.slips.push_back(
          {Error(N_("{0} means nothing; is it meant to be {1}?"), core::quote(name), core::quote(*meant)),
           owner});
    } else if (isKnown(name)) {
      drawing.slips.push_back(
          {Error(N_("it cannot use the property {0}; is its class right?"), core::quote(name)), owner});
    } else {
      drawing.notes.push_back({Error(N_("the property {0} is ignored"), core::quote(name)), owner});
    }
  }
}

}  // namespace clew::dive::tiled
