#pragma once

#include "games/dive/caves/problem.hpp"
#include "games/dive/caves/tiled/document.hpp"
#include "games/dive/rules/cave.hpp"

namespace clew::dive {

/// A map as it was drawn. It may not be playable: see check.hpp.
struct TiledMap {
  /// Its base is the first of `bases`.
  Cave cave;
  /// One for each of the cave's things.
  std::vector<Label> labels = {};
  std::vector<Label> bases = {};
  /// What could not be read. While there is any, the cave is not whole.
  std::vector<Problem> refusals = {};
  /// What was ignored, and looks like a mistake.
  std::vector<Problem> slips = {};
  /// What was ignored, and may well be meant so, such as a sketch.
  std::vector<Problem> notes = {};
  /// The thought that the cave is built round, in its maker's words.
  std::string idea = {};
  /// Pixels per metre.
  double tileWidth = 1;
  double tileHeight = 1;
};

/// Reads all that it can of a map of the Tiled editor (docs/caves.md). It throws only if the file is no such
/// map.
TiledMap surveyTiledMap(std::string_view bytes, const tiled::Beside& beside = {});
/// The same, but it throws the first refusal.
TiledMap readTiledMap(std::string_view bytes, const tiled::Beside& beside = {});

/// A cave that has no map, for the check. Each label's id is its thing's index, and the base's is -1.
TiledMap drawingOf(Cave cave);

}  // namespace clew::dive
