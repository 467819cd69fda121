#pragma once

#include "games/dive/caves/swimmer.hpp"
#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/gates.hpp"
#include "games/dive/rules/movers.hpp"

namespace clew::dive {

/// Dives the obvious way: always to the nearest treasure, by the shortest swim from where it is, and home at
/// the end. Where gates bar every treasure, it goes to the nearest thing that opens one. It leaves the
/// pearls, since a detour for one would miss par in most caves, whatever their idea.
class ObviousDiver {
 public:
  explicit ObviousDiver(State state) : swimmer_(std::move(state)) {
    constexpr int kMostErrands = 30;
    for (int i = 0; i < kMostErrands && !isOver(now()); ++i) {
      if (!(now().goals(Item::Place::Lying) == 0 ? swimmer_.reel() : runNearestErrand())) break;
    }
  }

  const Swimmer& swimmer() const { return swimmer_; }
  bool meetsPar() const { return isWon(now()) && now().withinPar(); }

 private:
  struct Errand {
    std::optional<Route> route;
    std::function<bool(const Route&)> run;
  };

  const State& now() const { return swimmer_.state(); }

  static int64_t lengthOf(const Errand& errand) {
    if (!errand.route) return INT64_MAX;
    int64_t sum = 0;
    for (size_t i = 1; i < errand.route->size(); ++i)
      sum += core::length((*errand.route)[i] - (*errand.route)[i - 1]);
    return sum;
  }

  bool runNearestErrand() {
    const State start = now();
    const PathFinder finder(start, start.lead().at(), {});
    for (const std::vector<Errand>& errands : {finds(finder), openers(finder)}) {
      const auto nearest =
          std::min_element(errands.begin(), errands.end(),
                           [](const Errand& a, const Errand& b) { return lengthOf(a) < lengthOf(b); });
      if (nearest != errands.end() && nearest->route) return nearest->run(*nearest->route);
    }
    return false;
  }

  Errand circling(const PathFinder& finder, Fixed2 centre, int turn, const Swimmer::Goal& goal, bool reels) {
    return {finder.routeTo(ringOf(centre, kCirclingRadius)), [=, this](const Route& route) {
              return swimmer_.swim(route) && swimmer_.circle(centre, turn, goal) &&
                     (!reels || swimmer_.reel());
            }};
  }

  std::vector<Errand> finds(const PathFinder& finder) {
    std::vector<Errand> errands;
    for (size_t i = 0; i < now().items.size(); ++i) {
      const Item& item = now().items[i];
      if (item.place != Item::Place::Lying || item.kind == Kind::Pearl) continue;
      const auto isLooped = [i](const State& state) { return holds(state.items[i].loop); };
      const auto inReach = [i](const State& state) {
        return state.items[i].place != Item::Place::Lying || Swimmer::canHook(state, i);
      };
      const auto fetch = [=, this](const Route& route) {
        return swimmer_.swim(route, inReach) && swimmer_.hook(i);
      };
      errands.push_back(item.kind == Kind::Lamp
                            ? circling(finder, item.at, 1, isLooped, true)
                            : Errand{finder.routeTo(finder.hookPositions(item.at, kMetre)), fetch});
    }
    return errands;
  }

  std::vector<Errand> openers(const PathFinder& finder) {
    std::vector<Errand> errands;
    const auto opening = [](int32_t gate) {
      return [gate](const State& state) { return !isShut(state, gate); };
    };
    for (const Anemone& anemone : now().anemones) {
      if (isLit(now(), anemone)) continue;
      errands.push_back({finder.routeTo(finder.hookPositions(anemone.thing->at, centimetres(60))),
                         [this](const Route& route) { return swimmer_.swim(route); }});
    }
    for (const Wheel& wheel : now().wheels) {
      const int turn = isShut(now(), wheel.thing->opens) ? 1 : -1;
      const int32_t gate = turn > 0 ? wheel.thing->opens : wheel.thing->opensBack;
      if (isShut(now(), gate))
        errands.push_back(circling(finder, wheel.thing->at, turn, opening(gate), false));
    }
    for (size_t i = 0; i < now().movers.size(); ++i) {
      const Mover& block = now().movers[i];
      if (!isShut(now(), block.thing->opens) || hasArrived(block)) continue;
      const Route round = wayRound(block, 1);
      const auto arrived = [i](const State& state) { return hasArrived(state.movers[i]); };
      errands.push_back({finder.routeTo({round.front()}), [=, this](const Route& route) {
                           return swimmer_.swim(route) && swimmer_.swim(round, arrived);
                         }});
    }
    return errands;
  }

  Swimmer swimmer_;
};

}  // namespace clew::dive
