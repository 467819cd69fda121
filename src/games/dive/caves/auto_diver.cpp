#include "games/dive/caves/auto_diver.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/gates.hpp"
#include "games/dive/rules/hook.hpp"
#include "games/dive/rules/movers.hpp"

namespace clew::dive {
namespace {

using Place = Item::Place;

/// The path costs of passing a clam, in the order tried. The diver prefers a long detour, and takes a shorter
/// one when the hose is too short for that.
constexpr std::array kTolls{1000 * kMetre, 16 * kMetre, 6 * kMetre, 0};
/// A later start meets the clams and jellies at another point of their rhythm.
constexpr std::array kDelays{0, milliseconds(1700), milliseconds(3900)};

class AutoDiver final : public core::Stepwise<Swimmer> {
 public:
  explicit AutoDiver(State start) : swimmer_(std::move(start)) {
    for (const Kind kind : {Kind::Pearl, Kind::Shell, Kind::Lamp}) {
      for (size_t item = 0; item < state().items.size(); ++item) {
        if (state().items[item].kind == kind) itemOrder_.push_back(item);
      }
    }
  }

  /// Each piece is one gate or one find. The gates are tried again for as long as one more opens.
  int advance() override {
    const size_t gates = state().gates.size();
    if (gate_ < gates) {
      opened_ |= !state().gates[gate_].open && open(static_cast<int32_t>(gate_));
      mostGates_ = std::max(mostGates_, ++gate_);
      if (gate_ == gates && std::exchange(opened_, false)) gate_ = 0;
    } else if (fetched_ < itemOrder_.size()) {
      const size_t item = itemOrder_[fetched_++];
      if (state().items[item].place == Place::Lying) fetch(item);
    } else {
      return 100;
    }
    return static_cast<int>(99 * (mostGates_ + fetched_) / (gates + itemOrder_.size()));
  }

  const Swimmer& result() const override { return swimmer_; }

 private:
  using Plan = std::function<std::optional<Route>(const PathFinder&)>;
  using Trip = std::function<bool(Swimmer&, const Route&)>;

  const State& state() const { return swimmer_.state(); }

  const PathFinder& finderFromBase(int32_t toll) {
    std::vector<int32_t> layout;
    for (const Gate& gate : state().gates) layout.push_back(gate.open ? 1 : 0);
    for (const Mover& mover : state().movers)
      layout.push_back(mover.thing->kind == Kind::Block ? mover.travel : 0);
    if (std::exchange(surveyedLayout_, layout) != layout) finders_.clear();
    return finders_.try_emplace(toll, state(), state().cave->base, PathFinder::Body{.clamToll = toll})
        .first->second;
  }

  /// Tries each toll and delay, and keeps the first trip that succeeds and ends at the base.
  bool attempt(const Plan& plan, const Trip& trip) {
    std::optional<Route> last;
    for (const int32_t toll : kTolls) {
      const std::optional<Route> route = plan(finderFromBase(toll));
      if (!route) return false;
      if (std::exchange(last, route) == route) continue;
      for (const int32_t delay : kDelays) {
        Swimmer trial = swimmer_;
        if (!(trial.wait(delay) && trip(trial, *route) && trial.reel())) continue;
        swimmer_ = std::move(trial);
        return true;
      }
      if (state().clams.empty()) break;
    }
    return false;
  }

  bool loop(Fixed2 centre, int turn, const Swimmer::Goal& goal) {
    return attempt([&](const PathFinder& finder) { return finder.routeTo(ringOf(centre, kCirclingRadius)); },
                   [&](Swimmer& trial, const Route& route) {
                     return trial.swim(route) && trial.circle(centre, turn, goal);
                   });
  }

  /// A vector half a metre long that points away from the rock that an anemone grows on.
  Fixed2 outwardFrom(Fixed2 anemone) const {
    Fixed2 sum;
    for (const Fixed2 place : ringOf(anemone, kMetre)) {
      if (state().world().clear(toPoint(anemone), toPoint(place))) sum = sum + (place - anemone);
    }
    return core::resized(sum, kMetre / 2);
  }

  /// A route to each anemone in turn and a little past it, so that the hose stays round its rock.
  std::optional<Route> tour(const PathFinder& fromBase, const std::vector<Fixed2>& anemones) const {
    Route route;
    for (const Fixed2 anemone : anemones) {
      const Fixed2 out = outwardFrom(anemone);
      const std::vector<Fixed2> post{anemone + out};
      const std::optional<Route> leg =
          route.empty() ? fromBase.routeTo(post) : PathFinder(state(), route.back(), {}).routeTo(post);
      if (!leg) return std::nullopt;
      route.insert(route.end(), leg->begin(), leg->end());
      const Fixed2 along{-out.y, out.x};
      const Fixed2 past =
          post[0] + core::scaled(along, core::dot(along, post[0] - leg->end()[-2]) > 0 ? 2 : -2, 1);
      if (fromBase.hasRoom(past)) route.push_back(past);
    }
    return route;
  }

  bool haul(size_t index, int side) {
    const Route round = wayRound(state().movers[index], side);
    const Swimmer::Goal arrived = [index](const State& now) { return hasArrived(now.movers[index]); };
    return attempt([&](const PathFinder& finder) { return finder.routeTo({round.front()}); },
                   [&](Swimmer& trial, const Route& route) {
                     if (!trial.swim(route)) return false;
                     return trial.swim(round, arrived) ||
                            (trial.wait(kTicksPerSecond) && arrived(trial.state()));
                   });
  }

  bool open(int32_t gate) {
    const Swimmer::Goal opened = [gate](const State& now) { return !isShut(now, gate); };
    for (size_t i = 0; i < state().movers.size(); ++i) {
      const Mover& block = state().movers[i];
      if (block.thing->opens == gate && !hasArrived(block) && (haul(i, 1) || haul(i, -1)) && opened(state()))
        return true;
    }
    std::vector<Fixed2> anemones;
    for (const Thing& thing : state().cave->things) {
      if (thing.opens != gate && thing.opensBack != gate) continue;
      if (thing.kind == Kind::Wheel && loop(thing.at, thing.opens == gate ? 1 : -1, opened)) return true;
      if (thing.kind == Kind::Anemone) anemones.push_back(thing.at);
    }
    // Try the anemones in the map's order, and failing that, backwards.
    for (int order = 0; order < 2 && !anemones.empty(); ++order) {
      if (attempt([&](const PathFinder& finder) { return tour(finder, anemones); },
                  [&](Swimmer& trial, const Route& route) { return trial.swim(route, opened); }))
        return true;
      std::reverse(anemones.begin(), anemones.end());
    }
    return false;
  }

  bool fetch(size_t index) {
    const Item item = state().items[index];
    if (item.kind == Kind::Lamp) {
      const Swimmer::Goal looped = [index](const State& now) { return holds(now.items[index].loop); };
      return loop(item.at, 1, looped) || loop(item.at, -1, looped);
    }
    const auto trip = [&](Swimmer& trial, Route route) {
      const Route back(route.rbegin(), route.rend());
      route.push_back(item.at);
      const auto inReach = [index](const State& now) {
        return now.items[index].place != Place::Lying || Swimmer::canHook(now, index);
      };
      const auto delivered = [index](const State& now) { return now.items[index].place == Place::Delivered; };
      return trial.swim(route, inReach) && trial.hook(index) &&
             (item.kind != Kind::Pearl || trial.swim(back, delivered));
    };
    return attempt(
        [&](const PathFinder& finder) {
          return finder.routeTo(finder.hookPositions(item.at, kHookRange - centimetres(40)));
        },
        trip);
  }

  Swimmer swimmer_;
  std::map<int32_t, PathFinder> finders_;  // by toll
  /// The gates that were open, and where the blocks were, when those were made.
  std::vector<int32_t> surveyedLayout_;

  /// The next gate to try, the furthest that has been tried, and whether this pass has opened one.
  size_t gate_ = 0;
  size_t mostGates_ = 0;
  bool opened_ = false;
  std::vector<size_t> itemOrder_;
  size_t fetched_ = 0;
};

}  // namespace

std::unique_ptr<core::Stepwise<Swimmer>> beginAutoDive(State state) {
  watch(state, false);
  return std::make_unique<AutoDiver>(std::move(state));
}

}  // namespace clew::dive
