#pragma once

#include <set>
#include <string>

#include "games/dive/rules/state.hpp"
#include "games/dive/screen/stories.hpp"

namespace clew::dive {

/// What the crab says down the hose. It teaches the dive, one line at the moment that calls for it, and keeps
/// a line back while the diver is in too much trouble to read.
class CrabTalk {
 public:
  CrabTalk(const State& state, const Story& story);

  /// After each tick.
  void observe(const State& state, const Events& events);

  /// Empty while the crab is quiet.
  std::string line() const;
  /// Seconds since a find was last taken or brought home, or a gate opened.
  float sinceProgress() const { return static_cast<float>(sinceProgress_) / kTicksPerSecond; }

 private:
  void say(const char* line);
  /// These three return whether the crab spoke.
  bool sayOnce(const char* line);
  bool onCargo(const State& state, const Events& events);
  bool onTrouble(const State& state, const Events& events);
  void onSights(const State& state);
  void thank(const State& state, Kind kind);

  const Story* story_;
  const char* line_ = nullptr;
  std::set<const char*> said_;
  int ticksLeft_ = 0;
  int sinceProgress_ = 0;
  int strainTicks_ = 0;
  bool holdsBack_ = false;
};

}  // namespace clew::dive
