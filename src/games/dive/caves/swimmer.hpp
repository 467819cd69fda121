#pragma once

#include "games/dive/caves/path_finder.hpp"
#include "games/dive/rules/rules.hpp"

namespace clew::dive {

/// Plays a dive through the ordinary inputs, one manoeuvre at a time, and records those inputs. A manoeuvre
/// fails when it makes no headway or the air runs out.
class Swimmer {
 public:
  using Goal = std::function<bool(const State&)>;

  explicit Swimmer(State state) : state_(std::move(state)), blackouts_(state_.blackouts) {}

  const State& state() const { return state_; }
  const std::vector<record::Input>& inputs() const { return inputs_; }

  Events step(const Command& command);
  bool wait(int ticks);
  /// Swims to the end of the route, or until the goal is met. It waits at a sluice, and goes round with a
  /// mill.
  bool swim(const Route& route, const Goal& goal = {});
  /// Swims round a wheel or a lamp until the goal is met. A `turn` of +1 is clockwise.
  bool circle(Fixed2 centre, int turn, const Goal& goal);
  /// Throws the hook at a find, and waits for it to come back.
  bool hook(size_t item);
  /// Holds reel until the hose is in.
  bool reel();

  /// Whether the hook could take the find now.
  static bool canHook(const State& state, size_t item);

 private:
  bool swimTo(Fixed2 place, const Goal& goal);
  bool isWell() const { return state_.blackouts == blackouts_; }

  State state_;
  int32_t blackouts_;
  std::vector<record::Input> inputs_;
};

/// The angle nearest to a direction.
core::Angle angleOf(Fixed2 way);

/// The same way, but round each mill that it crosses in the direction in which the mill turns.
Route roundMills(const State& state, Fixed2 from, Route route);

/// A way that drags a block: behind it by one side (+1 or -1), out by the other, and along its rail.
Route wayRound(const Mover& block, int side);

/// The radius at which a Swimmer circles a wheel or a lamp.
constexpr int32_t kCirclingRadius = kDrumRadius + centimetres(60);

}  // namespace clew::dive
