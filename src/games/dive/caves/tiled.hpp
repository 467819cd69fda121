#pragma once

#include "core/error.hpp"
#include "games/dive/rules/cave.hpp"

namespace clew::dive {

/// Identifies an object as Tiled shows it to the map's author, with its position in pixels.
struct Label {
  int64_t id = 0;
  std::string name;
  int64_t x = 0;
  int64_t y = 0;

  core::Message words() const;
};

struct Problem {
  core::Error cause;
  /// The object that it is about, unless it is about the whole map.
  std::optional<Label> object = {};

  /// The cause, after the object's name and place.
  core::Error words() const { return object ? cause.at(object->words()) : cause; }
};

/// A map as it was drawn. It may not be playable: see check.hpp.
struct TiledMap {
  /// Its base is the first of `bases`.
  Cave cave;
  /// One for each of the cave's things.
  std::vector<Label> labels;
  std::vector<Label> bases;
  /// Ignored properties that look like misspellings of real ones.
  std::vector<Problem> slips;
  /// The thought that the cave is built round, in its maker's words.
  std::string idea;
  /// Pixels per metre.
  double tileWidth = 1;
  double tileHeight = 1;
};

/// Reads a map of the Tiled editor, saved as JSON (docs/caves.md). One tile is one metre.
TiledMap readTiledMap(std::string_view bytes);

/// How many of the rules' units make one of a map's.
inline double scaleOf(Property::Unit unit) {
  if (unit == Property::Unit::Seconds) return kTicksPerSecond;
  if (unit == Property::Unit::Hundredths) return 100;
  if (unit == Property::Unit::Count) return 1;
  return unit == Property::Unit::Metres ? kMetre : double{kMetre} / kTicksPerSecond;
}

}  // namespace clew::dive
