#pragma once

#include "core/error.hpp"
#include "games/dive/rules/units.hpp"

namespace clew::dive {

/// Identifies an object or a layer as Tiled shows it to the map's author, with an object's position in
/// pixels.
struct Label {
  int64_t id = 0;
  std::string name;
  int64_t x = 0;
  int64_t y = 0;
  bool isLayer = false;

  core::Message words() const;
};

/// What the check can find in a cave, however the cave was made.
enum class Fault : uint8_t {
  OfTheMap,
  NoTreasure,
  BadOutline,
  BaseInRock,
  InRock,
  Cramped,
  OpensNothing,
  NoOpener,
  OpenerOutOfReach,
  Narrow,
  CutOff,
  BeyondHose,
  BeyondPar,
  Idle,
};

struct Problem {
  /// In the words of Tiled.
  core::Error cause;
  /// The object that it is about, unless it is about the whole map.
  std::optional<Label> object = {};
  Fault fault = Fault::OfTheMap;
  /// Where a passage is too narrow, and the hose that a find needs.
  std::optional<Fixed2> place = {};
  int32_t hose = 0;

  /// The cause, after the object's name and place.
  core::Error words() const { return object ? cause.at(object->words()) : cause; }
};

}  // namespace clew::dive
