#include "games/dive/caves/check.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "games/dive/caves/path_finder.hpp"
#include "games/dive/rules/contact.hpp"
#include "games/dive/rules/gates.hpp"
#include "games/dive/rules/hook.hpp"
#include "games/dive/rules/movers.hpp"
#include "games/dive/rules/rules.hpp"

namespace clew::dive {
namespace {

using core::Error;
using Problems = std::vector<Problem>;

/// The extra hose that a loop round a wheel or a lamp needs, once the diver is beside it.
constexpr int32_t kLoopHose = 6 * kMetre;
constexpr int32_t kDrumWay = kDrumRadius + PathFinder::kDiver + centimetres(8);

std::string inMetres(int32_t units) {
  const int64_t tenths = tenthsUp(units);
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

bool isDrum(const Thing& thing) { return thing.kind == Kind::Wheel || thing.kind == Kind::Lamp; }

/// Whether the diver has to get to it.
bool isGoal(const Thing& thing) {
  return isFind(thing.kind) || thing.kind == Kind::Anemone || thing.kind == Kind::Wheel ||
         (thing.kind == Kind::Block && thing.opens != kNoGate);
}

/// The check takes it that whatever moves can be got past.
State startWithoutMovers(const Cave& cave) {
  State state = start(cave);
  for (Mover& mover : state.movers) clearRock(state, *std::exchange(mover.rock, {}));
  return state;
}

/// Why a thing does nothing, if it does nothing.
std::optional<Error> idlenessOf(const Thing& thing) {
  const char* kind = speciesOf(thing.kind).name;
  if (thing.kind == Kind::Mill && thing.spin == 0)
    return Error(N_("the mill does not turn: set \"spin\" to 1 or -1"));
  if ((thing.kind == Kind::Block || thing.kind == Kind::Sluice) && railOf(thing) == 0)
    return Error(N_("the {0} has nowhere to slide: set \"dx\" or \"dy\""), kind);
  if (thing.kind == Kind::Current && thing.dx == 0 && thing.dy == 0)
    return Error(N_("the current does nothing, as it has no speed: set \"dx\" or \"dy\""));
  if ((thing.kind == Kind::Clam || thing.kind == Kind::Sluice) && thing.shut == 0)
    return Error(N_("the {0} never shuts: set \"shut\""), kind);
  return std::nullopt;
}

Problem problem(Fault fault, Error cause, std::optional<Label> object = {}) {
  return {std::move(cause), std::move(object), fault};
}

/// What stops a dive from starting.
Problems faultsOf(const TiledMap& drawing) {
  const Cave& cave = drawing.cave;
  Problems faults;
  if (drawing.bases.empty())
    faults.push_back({Error(N_("it has no base: add a point of the class \"base\""))});
  for (size_t i = 1; i < drawing.bases.size(); ++i)
    faults.push_back({Error(N_("it is a second base; a cave has one")), drawing.bases[i]});
  if (cave.count(Kind::Shell) + cave.count(Kind::Lamp) == 0)
    faults.push_back(problem(Fault::NoTreasure,
                             Error(N_("it has nothing to bring up: add a point of the class \"shell\""))));
  for (size_t i = 0; i < cave.things.size(); ++i) {
    try {
      if (!cave.things[i].outline.empty()) rope::World({cave.things[i].outline});
    } catch (const rope::Error&) {
      faults.push_back(problem(Fault::BadOutline,
                               Error(N_("its outline is flat, or crosses or touches itself")),
                               drawing.labels[i]));
    }
  }
  try {
    if (faults.empty()) start(cave);
  } catch (const Error&) {
    faults.push_back(problem(Fault::BaseInRock,
                             Error(N_("the base is inside rock, or too near it for the diver")),
                             drawing.bases.front()));
  }
  return faults;
}

/// Works out what a diver can reach, opening each gate once everything that opens it is within reach.
class Inspector final : public core::Stepwise<Inspection> {
 public:
  explicit Inspector(TiledMap drawing)
      : drawing_(std::move(drawing)),
        state_(startWithoutMovers(cave_)),
        rock_(bedrockOf(cave_)),
        found_{drawing_.slips} {}

  /// Each piece is one search of the cave, or one thing.
  int advance() override {
    if (!diver_) {
      diver_.emplace(state_, cave_.base, PathFinder::Body{}, PathFinder::Search::Quick);
      fullDiver_.reset();
      if (openGates()) diver_.reset();
    } else if (next_ < cave_.things.size()) {
      inspectThing(next_++);
    } else {
      checkPar();
      return 100;
    }
    return static_cast<int>(99 * next_ / cave_.things.size());
  }

  const Inspection& result() const override { return found_; }

 private:
  void inspectThing(size_t index) {
    const Thing& thing = cave_.things[index];
    const std::optional<int32_t> hose = isGoal(thing) ? diversHoseTo(thing) : std::nullopt;
    if (std::optional<Problem> found =
            thing.kind == Kind::Gate ? problemOfGate(gate_++) : problemOf(thing, hose)) {
      found->object = drawing_.labels[index];
      found_.problems.push_back(std::move(*found));
    }
    if (hose && isFind(thing.kind)) found_.reaches.push_back({drawing_.labels[index], thing.kind, *hose});
  }

  void checkPar() {
    for (const Reach& reach : found_.reaches) {
      if (reach.kind == Kind::Pearl || cave_.par == 0 || reach.hose <= cave_.par || reach.hose > cave_.hose)
        continue;
      found_.problems.push_back({Error(N_("it needs {0} m of hose, so a par of {1} m cannot be met"),
                                       inMetres(reach.hose), inMetres(cave_.par)),
                                 reach.object, Fault::BeyondPar, std::nullopt, reach.hose});
    }
  }

  static std::optional<Route> routeTo(const PathFinder& finder, const Thing& thing) {
    if (isDrum(thing)) return finder.routeTo(ringOf(thing.at, kDrumWay));
    if (thing.kind == Kind::Block) return finder.routeTo(ringOf(centreOf(thing), kMetre));
    return finder.routeTo(
        finder.hookPositions(thing.at, (isFind(thing.kind) ? kHookRange : kAnemoneReach) - centimetres(5)));
  }

  std::optional<int32_t> hoseTo(const PathFinder& finder, const Thing& thing) const {
    const std::optional<Route> route = routeTo(finder, thing);
    if (!route) return std::nullopt;
    return finder.hoseFor(*route) + (isDrum(thing) || thing.kind == Kind::Block ? kLoopHose : 0);
  }

  bool reaches(const PathFinder& finder, const Thing& thing) const {
    return hoseTo(finder, thing).value_or(INT32_MAX) <= cave_.hose;
  }

  /// No problem is reported on the word of the quick search alone.
  std::optional<int32_t> diversHoseTo(const Thing& thing) {
    const bool hasPar = cave_.par > 0 && isFind(thing.kind) && thing.kind != Kind::Pearl;
    const std::optional<int32_t> hose = hoseTo(*diver_, thing);
    if (hose && *hose <= (hasPar ? std::min(cave_.par, cave_.hose) : cave_.hose)) return hose;
    if (!fullDiver_) fullDiver_.emplace(state_, cave_.base, PathFinder::Body{});
    return hoseTo(*fullDiver_, thing);
  }

  bool diverReaches(const Thing& thing) { return diversHoseTo(thing).value_or(INT32_MAX) <= cave_.hose; }

  std::vector<const Thing*> openersOf(size_t gate) const {
    std::vector<const Thing*> openers;
    const auto index = static_cast<int32_t>(gate);
    for (const Thing& thing : cave_.things) {
      if (thing.opens == index || thing.opensBack == index) openers.push_back(&thing);
    }
    return openers;
  }

  bool canOpen(size_t gate) {
    std::optional<bool> allTheRest;
    for (const Thing* opener : openersOf(gate)) {
      if (opener->kind != Kind::Wheel) allTheRest = allTheRest.value_or(true) && diverReaches(*opener);
      if (opener->kind == Kind::Wheel && diverReaches(*opener)) return true;
    }
    return allTheRest.value_or(false);
  }

  bool openGates() {
    bool opened = false;
    for (size_t i = 0; i < state_.gates.size(); ++i) {
      Gate& gate = state_.gates[i];
      if (gate.open || !canOpen(i)) continue;
      clearRock(state_, gate.rock);
      gate.open = opened = true;
    }
    return opened;
  }

  std::optional<Problem> problemOfGate(size_t gate) const {
    if (state_.gates[gate].open) return std::nullopt;
    if (openersOf(gate).empty())
      return problem(Fault::NoOpener, Error(N_("no anemone, wheel or block opens this gate")));
    return problem(Fault::OpenerOutOfReach, Error(N_("what opens this gate is out of reach")));
  }

  std::optional<Problem> problemOf(const Thing& thing, std::optional<int32_t> hose) {
    if (const std::optional<Error> cause = idlenessOf(thing)) return problem(Fault::Idle, *cause);
    const char* kind = speciesOf(thing.kind).name;
    if (isBuried(thing)) return problem(Fault::InRock, Error(N_("the {0} is inside rock"), kind));
    if (speciesOf(thing.kind).isShape()) return std::nullopt;
    if (isDrum(thing) && isCramped(thing))
      return problem(Fault::Cramped,
                     Error(N_("the {0} needs 2 m of water all round its centre, for the loop"), kind));
    if (!isGoal(thing)) return std::nullopt;
    if (!isFind(thing.kind) && thing.opens == kNoGate && thing.opensBack == kNoGate) {
      return problem(Fault::OpensNothing,
                     Error(N_("the {0} opens nothing: name a gate in its property {1}"), kind,
                           core::quote(speciesOf(thing.kind).properties.front().name)));
    }
    if (hose && *hose <= cave_.hose) return std::nullopt;

    if (!thread_) thread_.emplace(state_, cave_.base, PathFinder::Body{PathFinder::kThread});
    const std::optional<Route> thin = routeTo(*thread_, thing);
    if (thin && (!hose || reaches(*thread_, thing))) {
      if (std::optional<Problem> squeeze = squeezeOn(*thin, kind)) return squeeze;
    }
    if (!hose) return problem(Fault::CutOff, Error(N_("no water leads to the {0}"), kind));
    return Problem{.cause = Error(N_("the {0} is beyond the hose: it needs {1} m, and there are {2}"), kind,
                                  inMetres(*hose), inMetres(cave_.hose)),
                   .fault = Fault::BeyondHose,
                   .hose = *hose};
  }

  /// A mover may well start in rock, and come out of it.
  bool isBuried(const Thing& thing) const {
    if (thing.kind < Kind::Gate) return false;
    const Fixed2 slide = isMover(thing.kind) ? Fixed2{thing.dx, thing.dy} : Fixed2{};
    std::vector<Fixed2> places = ringOf(centreOf(thing), thing.radius, thing.radius > 0 ? 16 : 1);
    // A shape may have its middle in an island, and its corners in the walls.
    constexpr int kSamples = 16;
    for (const rope::Point corner : thing.outline) {
      for (int i = 0; i < kSamples; ++i)
        places.push_back(toFixed(corner) + core::scaled(places.front() - toFixed(corner), i, kSamples));
    }
    return std::all_of(places.begin(), places.end(), [&](Fixed2 at) {
      return rock_.inside(toPoint(at)) && rock_.inside(toPoint(at + slide));
    });
  }

  bool isCramped(const Thing& drum) const {
    const std::vector<Fixed2> ring =
        ringOf(drum.at, kDrumRadius + 2 * PathFinder::kDiver + centimetres(5), 32);
    return std::any_of(ring.begin(), ring.end(),
                       [&](Fixed2 p) { return !rock_.clear(toPoint(drum.at), toPoint(p)); });
  }

  /// The width of the passage at a point, measured at right angles to `way`.
  int32_t widthAt(Fixed2 at, Fixed2 way) const {
    const Fixed2 across = core::resized({way.y, -way.x}, kMetre);
    const auto wall = [&](Fixed2 to) {
      return toFixed(state_.world().cast(toPoint(at), toPoint(to)).value_or(toPoint(to)));
    };
    return core::length(wall(at + across) - wall(at - across));
  }

  std::optional<Problem> squeezeOn(const Route& route, const char* kind) const {
    std::pair narrowest{kMetre, Fixed2{}};
    for (size_t i = 1; i < route.size(); ++i) {
      const Fixed2 way = route[i] - route[i - 1];
      for (int32_t along = 0, whole = core::length(way); along < whole; along += centimetres(5)) {
        const Fixed2 at = route[i - 1] + core::scaled(way, along, whole);
        if (const int32_t width = widthAt(at, way); width < narrowest.first) narrowest = {width, at};
      }
    }
    if (narrowest.first == kMetre) return std::nullopt;
    return Problem{
        .cause = Error(N_("the passage to the {0} is narrower than the diver at {1}, {2}: make it 1 m wide"),
                       kind, std::lround(drawing_.tileWidth * narrowest.second.x / kMetre),
                       std::lround(drawing_.tileHeight * narrowest.second.y / kMetre)),
        .fault = Fault::Narrow,
        .place = narrowest.second};
  }

  TiledMap drawing_;
  const Cave& cave_ = drawing_.cave;
  State state_;
  rope::World rock_;  // without gates, wheels and lamps
  std::optional<PathFinder> diver_;
  std::optional<PathFinder> fullDiver_;
  std::optional<PathFinder> thread_;
  Inspection found_;
  /// The next thing to look at, and the next gate's index among the gates.
  size_t next_ = 0;
  size_t gate_ = 0;
};

/// The inspection of a map in which no dive can start.
class Refusal final : public core::Stepwise<Inspection> {
 public:
  explicit Refusal(Problems faults) : found_{std::move(faults)} {}

  int advance() override { return 100; }
  const Inspection& result() const override { return found_; }

 private:
  Inspection found_;
};

}  // namespace

std::unique_ptr<core::Stepwise<Inspection>> beginInspection(TiledMap drawing) {
  if (Problems faults = faultsOf(drawing); !faults.empty()) {
    faults.insert(faults.end(), drawing.slips.begin(), drawing.slips.end());
    return std::make_unique<Refusal>(std::move(faults));
  }
  return std::make_unique<Inspector>(std::move(drawing));
}

bool isQuickToSearch(const Cave& cave) {
  size_t work = 0;
  for (const Thing& thing : cave.things) work += thing.outline.empty() ? 10 : thing.outline.size();
  return work <= 2000;
}

bool canStart(const TiledMap& drawing) { return faultsOf(drawing).empty(); }

const Cave& playableCave(const TiledMap& drawing) {
  if (const Problems faults = faultsOf(drawing); !faults.empty()) throw faults.front().words();
  return drawing.cave;
}

}  // namespace clew::dive
