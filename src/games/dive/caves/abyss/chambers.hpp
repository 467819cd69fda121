#pragma once

#include <span>

#include "games/dive/caves/abyss/plot.hpp"

namespace clew::dive {

/// A kind of chamber: a shape, and one of the campaign's ideas.
struct ChamberPlan {
  /// Digs and furnishes it, and returns a place where a pearl could lie.
  Fixed2 (*dig)(Plot& plot);
  int firstLevel = 1;
  /// Its way out is opposite its way in.
  bool isStraight = false;
  /// It is hard to swim back through, so a bell follows it.
  bool needsBell = false;
};

std::span<const ChamberPlan> chamberPlans();

/// The last chamber, with the treasure at a fixed depth.
Fixed2 digVault(Plot& plot, bool hasChest);

}  // namespace clew::dive
