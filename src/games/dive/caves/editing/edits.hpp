#pragma once

#include "games/dive/caves/outline.hpp"
#include "games/dive/rules/cave.hpp"

/// What the editor does to the things in a cave. A thing is named by its index.
namespace clew::dive {

/// A bay under the raft, in solid rock.
Cave blankCave();

/// Adds a thing that works as it is: a gate spans its passage, a wheel gets room for a loop, and whatever can
/// open a gate is linked to one.
size_t addThing(Cave& cave, Kind kind, Fixed2 at);
/// Nothing opens a gate that has gone.
void removeThing(Cave& cave, size_t index);
/// The copy lies beside it.
size_t copyThing(Cave& cave, size_t index);

/// A point within `reach`, or else the smallest shape there. The rock that a cave is dug out of is no thing
/// to pick.
std::optional<size_t> thingAt(const Cave& cave, Fixed2 at, int32_t reach);
/// The number by which things open the gate at this index, and back.
int32_t gateNumber(const Cave& cave, size_t index);
size_t indexOfGate(const Cave& cave, int32_t number);

Fixed2 snapped(Fixed2 place);
Bounds boundsOfThing(const Thing& thing);

/// Where a thing can be taken hold of: as a whole, by its size, or by the tip of its slide, swing or flow.
enum class Grip : uint8_t { Body, Size, Motion };
std::optional<Fixed2> placeOfGrip(const Thing& thing, Grip grip);
void moveGrip(Thing& thing, Grip grip, Fixed2 to);

/// Sets a property within its range, and keeps a rhythm's times within its period.
void setProperty(Thing& thing, const Property& property, int32_t value);

}  // namespace clew::dive
