#pragma once

#include <memory>

#include "core/stepwise.hpp"
#include "games/dive/caves/tiled/reader.hpp"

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
std::unique_ptr<core::Stepwise<Inspection>> beginInspection(TiledMap drawing);
inline Inspection inspect(TiledMap drawing) { return beginInspection(std::move(drawing))->finish(); }

/// Whether a PathFinder is quick enough in this cave for a hint or a review.
bool isQuickToSearch(const Cave& cave);

bool canStart(const TiledMap& drawing);
/// The map's cave, if a dive can start in it. Otherwise it throws the first reason why not.
const Cave& playableCave(const TiledMap& drawing);

}  // namespace clew::dive
