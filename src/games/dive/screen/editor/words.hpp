#pragma once

#include "games/dive/caves/packing.hpp"
#include "games/dive/caves/problem.hpp"

/// The editor's translated words for what a cave holds.
namespace clew::dive {

std::string nameOfKind(Kind kind);
/// One sentence on what it does.
std::string purposeOf(Kind kind);
std::string nameOfProperty(const Property& property);
std::string nameOfCave(const SharedCave& shared);
std::string wordsToBeat(const SharedCave& finished);
/// What is wrong and how the editor mends it, where the check's own words speak of Tiled.
std::string adviceOn(const Problem& problem);

}  // namespace clew::dive
