#pragma once

#include <bitset>
#include <set>
#include <string>

#include "games/dive/caves/better_way.hpp"
#include "games/dive/screen/story/stories.hpp"

namespace clew::dive {

/// What the crab says down the hose. It teaches the dive, one line at the moment that calls for it, and keeps
/// a line back while the diver is in too much trouble to read.
class CrabTalk {
 public:
  /// The regions whose idea the player knows, and need not be taught again.
  using Learnt = std::bitset<kRegions>;

  explicit CrabTalk(const Story& story, Learnt learnt = {});

  /// Call this after each tick. Unless it `maySearch`, the crab knows of no shorter way.
  void observe(const State& state, const Events& events, bool maySearch = true);
  /// The same for a tick of the past, before `resume`. It is quick, and only keeps what the crab should
  /// remember.
  void recall(const State& state, const Events& events);
  /// Greets a diver who has come back to a dive, as its state calls for.
  void resume(const State& state);

  /// Empty while the crab is quiet.
  std::string line() const;
  /// The shorter route that the crab has suggested. It is kept until its find is taken.
  const std::optional<BetterWay>& way() const { return way_; }

 private:
  /// The region that brings it in.
  enum class Topic : uint8_t { Basics, Anemones = 2, Blocks, Clams, Wheels, Machines, Eels };

  void say(const char* line);
  /// These five return whether the crab spoke.
  bool sayOnce(const char* line);
  bool teach(Topic topic, const char* line);
  bool onCargo(const State& state, const Events& events);
  bool onTrouble(const State& state, const Events& events);
  bool onStuck(const State& state, const Events& events);
  void onSights(const State& state);
  void onMover(const Mover& mover);
  /// Whether the diver has just pulled at the end of the hose for long enough to want advice.
  bool noteStrain(const State& state, const Events& events);
  void advise(const State& state);
  void thank(const State& state, Kind kind);

  Story story_;
  Learnt learnt_;
  const char* line_ = nullptr;
  std::set<const char*> said_;
  int ticksLeft_ = 0;
  std::optional<BetterWay> way_;
  /// Where the hose last ran out, unless something has been taken since.
  std::optional<Fixed2> strainedAt_;
  int strainTicks_ = 0;
  /// Since the last treasure or gate.
  int fruitlessTicks_ = 0;
  bool hadCargo_ = false;
  bool holdsBack_ = false;
  bool maySearch_ = false;
};

}  // namespace clew::dive
