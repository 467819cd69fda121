#pragma once

#include "games/dive/caves/tiled/reader.hpp"

namespace clew::dive::tiled {

/// How many of the rules' units make one of a map's.
double scaleOf(Property::Unit unit);

/// Nothing if there is no such property. It throws if that is no number.
std::optional<int32_t> numberProperty(const Properties& properties, const char* name, Property::Unit unit);

/// The index of the gate that a property refers to, either as a Tiled object or by the gate's name.
int32_t gateNamed(const Properties& properties, const char* name, std::span<const Label> gates);

/// The properties of a map itself.
constexpr std::array<std::string_view, 5> kMapProperties{"hose", "par", "look", "buddy", "idea"};

/// Adds a slip or a note for each property that is not among those that its owner can use.
void noteUnused(const Properties& properties, std::span<const std::string_view> usable,
                const std::optional<Label>& owner, TiledMap& drawing);

}  // namespace clew::dive::tiled
