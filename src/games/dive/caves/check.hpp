#pragma once

#include "games/dive/caves/tiled.hpp"

namespace clew::dive {

/// The least hose with which a find can be taken.
struct Reach {
  Label object;
  Kind kind;
  int32_t hose;
};

struct Inspection {
  std::vector<Problem> problems;
  std::vector<Reach> reaches = {};
};

/// All that is wrong with a map: what stops a dive from starting, or else what a diver cannot get to.
Inspection inspect(const TiledMap& drawing);

/// Inspection time grows with the square of the number of corners, so a huge cave is left to
/// `clew dive check`.
bool isQuickToInspect(const Cave& cave);

/// The map's cave, if a dive can start in it. Otherwise it throws the first reason why not.
const Cave& playableCave(const TiledMap& drawing);

}  // namespace clew::dive
