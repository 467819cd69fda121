#pragma once

#include <set>
#include <string>

#include "games/dive/caves/better_way.hpp"
#include "games/dive/screen/stories.hpp"

namespace clew::dive {

/// What the crab says down the hose. It teaches the dive, one line at the moment that calls for it, and keeps
/// a line back while the diver is in too much trouble to read.
class CrabTalk {
 public:
  CrabTalk(const State& state, const Story& story);

  /// Call this after each tick. Unless it `maySearch`, the crab knows of no shorter way.
  void observe(const State& state, const Events& events, bool maySearch = true);

  /// Empty while the crab is quiet.
  std::string line() const;
  /// The shorter route that the crab has suggested. It is kept until its find is taken.
  const std::optional<BetterWay>& way() const { return way_; }

 private:
  void say(const char* line);
  /// These three return whether the crab spoke.
  bool sayOnce(const char* line);
  bool onCargo(const State& state, const Events& events);
  bool onTrouble(const State& state, const Events& events);
  void onSights(const State& state);
  void advise(const State& state);
  void thank(const State& state, Kind kind);

  const Story* story_;
  const char* line_ = nullptr;
  std::set<const char*> said_;
  int ticksLeft_ = 0;
  std::optional<BetterWay> way_;
  int strainTicks_ = 0;
  bool holdsBack_ = false;
  bool maySearch_ = false;
};

}  // namespace clew::dive
