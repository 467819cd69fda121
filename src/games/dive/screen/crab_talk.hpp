#pragma once

#include <set>
#include <string>

#include "games/dive/rules/state.hpp"

namespace clew::dive {

/// What the crab says down the hose. It teaches the dive, one line at the moment that calls for it.
class CrabTalk {
 public:
  explicit CrabTalk(const State& state);

  /// After each tick.
  void observe(const State& state, const Events& events);

  /// Empty while the crab is quiet.
  std::string line() const;
  /// Seconds since a find was last taken or brought home.
  float sinceProgress() const { return static_cast<float>(sinceProgress_) / kTicksPerSecond; }

 private:
  void say(const char* line);
  void sayOnce(const char* line);
  void thank(const State& state, Find::Kind kind);

  const char* line_ = nullptr;
  std::set<const char*> said_;
  int ticksLeft_ = 0;
  int sinceProgress_ = 0;
  int strainTicks_ = 0;
};

}  // namespace clew::dive
