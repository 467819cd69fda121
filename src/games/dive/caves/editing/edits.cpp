#include "games/dive/caves/editing/edits.hpp"

#include <algorithm>

#include "games/dive/caves/editing/brush.hpp"

namespace clew::dive {
namespace {

constexpr int32_t kWidestGate = 12 * kMetre;
constexpr int32_t kLargestIsland = 30 * kMetre;
/// A current's arrow is as long as the way that its water goes in this time.
constexpr int32_t kArrowTicks = kTicksPerSecond;

rope::Polygon snappedOutline(std::initializer_list<Fixed2> corners) {
  rope::Polygon outline;
  for (const Fixed2 corner : corners) outline.push_back(toPoint(snapped(corner)));
  return outline;
}

rope::Polygon barOf(Fixed2 centre, Fixed2 half, int32_t width) {
  const Fixed2 across = core::resized({-half.y, half.x}, width / 2);
  return snappedOutline(
      {centre - half - across, centre + half - across, centre + half + across, centre - half + across});
}

/// The grid can fold an outline that is made very small.
bool isSound(const Thing& thing) try {
  if (!thing.outline.empty()) rope::World({thing.outline});
  return true;
} catch (const rope::Error&) {
  return false;
}

/// The two ends of the shortest way across the passage, a little into its walls. It tries `ways` directions.
std::pair<Fixed2, Fixed2> spanAt(const Cave& cave, Fixed2 at, int ways) {
  std::pair<Fixed2, Fixed2> best{at - Fixed2{2 * kMetre, 0}, at + Fixed2{2 * kMetre, 0}};
  int32_t shortest = kWidestGate;
  if (!std::all_of(cave.things.begin(), cave.things.end(), isSound)) return best;
  const rope::World rock = bedrockOf(cave);
  for (int way = 0; way < ways && !rock.inside(toPoint(at)); ++way) {
    const Fixed2 spoke = core::polar(static_cast<core::Angle>(way * 128 / ways), kWidestGate);
    const std::optional<rope::Point> one = rock.cast(toPoint(at), toPoint(at - spoke));
    const std::optional<rope::Point> other = rock.cast(toPoint(at), toPoint(at + spoke));
    if (!one || !other || core::length(toFixed(*other) - toFixed(*one)) >= shortest) continue;
    shortest = core::length(toFixed(*other) - toFixed(*one));
    const Fixed2 into = core::resized(spoke, kMetre / 2);
    best = {toFixed(*one) - into, toFixed(*other) + into};
  }
  return best;
}

Thing usefulThing(const Cave& cave, Kind kind, Fixed2 at) {
  Thing thing = makeThing(kind, speciesOf(kind).isShape() ? Fixed2{} : snapped(at));
  if (kind == Kind::Gate || kind == Kind::Sluice) {
    const auto [from, to] = spanAt(cave, at, kind == Kind::Gate ? 16 : 2);
    thing.outline = barOf(core::scaled(from + to, 1, 2), core::scaled(to - from, 1, 2),
                          kind == Kind::Gate ? centimetres(60) : kMetre);
    if (kind == Kind::Sluice) moveGrip(thing, Grip::Motion, centreOf(thing) + to - from);
  } else if (kind == Kind::Current) {
    thing.outline = barOf(at, {3 * kMetre, 0}, 4 * kMetre);
    thing.dx = centimetresPerSecond(200);
  } else if (speciesOf(kind).isShape()) {
    thing.outline = barOf(at, {centimetres(90), 0}, centimetres(180));
    if (kind == Kind::Block) thing.dy = -3 * kMetre;
  }
  if (kind == Kind::Jelly) thing.dy = 2 * kMetre;
  return thing;
}

bool hasOpener(const Cave& cave, int32_t gate) {
  return std::any_of(cave.things.begin(), cave.things.end(),
                     [gate](const Thing& thing) { return thing.opens == gate || thing.opensBack == gate; });
}

/// The nearest gate that nothing opens. Failing that, an anemone joins those of the nearest gate.
int32_t gateFor(const Cave& cave, const Thing& opener) {
  std::pair best{INT64_MAX, kNoGate};
  for (int32_t gate = 0; gate < static_cast<int32_t>(cave.count(Kind::Gate)); ++gate) {
    const bool isTaken = hasOpener(cave, gate);
    if (isTaken && opener.kind == Kind::Block) continue;
    const int64_t distance = core::length(centreOf(cave.things[indexOfGate(cave, gate)]) - centreOf(opener));
    best = std::min(best, {distance + (isTaken ? INT32_MAX : 0), gate});
  }
  return best.second;
}

bool needsGate(const Thing& thing) {
  return (thing.kind == Kind::Anemone || thing.kind == Kind::Wheel) && thing.opens == kNoGate &&
         thing.opensBack == kNoGate;
}

bool covers(const Thing& shape, Fixed2 at, int32_t reach) {
  bool isInside = false;
  for (size_t i = 0; i < shape.outline.size(); ++i) {
    const Fixed2 a = toFixed(shape.outline[i]);
    const Fixed2 b = toFixed(shape.outline[(i + 1) % shape.outline.size()]);
    if (isWithin(nearestOn(a, b, at), at, reach / 2)) return true;
    isInside ^=
        (a.y > at.y) != (b.y > at.y) && (core::dot({a.y - b.y, b.x - a.x}, at - a) > 0) == (b.y > a.y);
  }
  return isInside;
}

const Property* findProperty(const Thing& thing, int32_t Thing::* member) {
  const std::vector<Property>& all = speciesOf(thing.kind).properties;
  const auto found =
      std::find_if(all.begin(), all.end(), [&](const Property& each) { return each.member == member; });
  return found == all.end() ? nullptr : &*found;
}

void resize(Thing& thing, Fixed2 to) {
  const Fixed2 centre = centreOf(thing);
  const Fixed2 half = to - centre;
  if (thing.kind == Kind::Mill)
    return setProperty(thing, *findProperty(thing, &Thing::radius), snapped({core::length(half), 0}).x);
  if (thing.kind == Kind::Gate) {
    if (core::length(half) >= kMetre / 2) thing.outline = barOf(centre, half, centimetres(60));
    return;
  }
  const Fixed2 before = boundsOfThing(thing).size();
  const auto stretched = [](int32_t offset, int32_t wanted, int32_t size) {
    return static_cast<int32_t>(int64_t{offset} * std::max(2 * wanted, kMetre / 2) / std::max(size, 1));
  };
  for (rope::Point& corner : thing.outline) {
    corner = toPoint(snapped(centre + Fixed2{stretched(corner.x - centre.x, half.x, before.x),
                                             stretched(corner.y - centre.y, half.y, before.y)}));
  }
}

void shift(Thing& thing, Fixed2 by) {
  if (thing.outline.empty()) thing.at = snapped(thing.at + by);
  for (rope::Point& corner : thing.outline) corner = toPoint(snapped(toFixed(corner) + by));
}

}  // namespace

Fixed2 snapped(Fixed2 place) {
  const auto snap = [](int32_t units) { return fromGrid(toGrid(units, kEditorGrid), kEditorGrid); };
  return {snap(place.x), snap(place.y)};
}

Bounds boundsOfThing(const Thing& thing) {
  std::vector<Fixed2> corners{centreOf(thing)};
  for (const rope::Point corner : thing.outline) corners.push_back(toFixed(corner));
  return boundsOfPlaces(corners);
}

Cave blankCave() {
  Cave cave{.hose = 60 * kMetre, .base = {50 * kMetre, 5 * kMetre}};
  const auto at = [&](int32_t x, int32_t y) { return cave.base + Fixed2{x * kMetre, y * kMetre}; };
  cave.things.push_back({Kind::Rock,
                         {},
                         snappedOutline({at(-50, -3), at(-7, -3), at(-6, 1), at(-4, 3), at(0, 4), at(4, 3),
                                         at(6, 1), at(7, -3), at(50, -3), at(50, 80), at(-50, 80)})});
  return cave;
}

size_t addThing(Cave& cave, Kind kind, Fixed2 at) {
  Thing thing = usefulThing(cave, kind, at);
  if (kind == Kind::Wheel || kind == Kind::Lamp) dig(cave, {{&thing.at, 1}, kDrumRadius + centimetres(140)});
  if (kind == Kind::Mill) dig(cave, {{&thing.at, 1}, thing.radius + centimetres(60)});
  if (needsGate(thing) || kind == Kind::Block) thing.opens = gateFor(cave, thing);
  for (Thing& other : cave.things) {
    if (kind == Kind::Gate && needsGate(other)) other.opens = static_cast<int32_t>(cave.count(Kind::Gate));
  }
  cave.things.push_back(std::move(thing));
  return cave.things.size() - 1;
}

void removeThing(Cave& cave, size_t index) {
  if (cave.things[index].kind == Kind::Gate) {
    const int32_t gone = gateNumber(cave, index);
    for (Thing& thing : cave.things) {
      for (int32_t* gate : {&thing.opens, &thing.opensBack})
        *gate = *gate == gone ? kNoGate : *gate - (*gate > gone ? 1 : 0);
    }
  }
  cave.things.erase(cave.things.begin() + static_cast<ptrdiff_t>(index));
}

size_t copyThing(Cave& cave, size_t index) {
  Thing copy = cave.things[index];
  moveGrip(copy, Grip::Body, centreOf(copy) + Fixed2{centimetres(150), centimetres(100)});
  cave.things.push_back(std::move(copy));
  return cave.things.size() - 1;
}

std::optional<size_t> thingAt(const Cave& cave, Fixed2 at, int32_t reach) {
  std::optional<size_t> best;
  int32_t least = INT32_MAX;
  for (size_t i = 0; i < cave.things.size(); ++i) {
    const Thing& thing = cave.things[i];
    const int32_t size = core::length(boundsOfThing(thing).size());
    const bool isPoint = thing.outline.empty();
    const bool isHit = isPoint
                           ? isWithin(thing.at, at, reach)
                           : (thing.kind != Kind::Rock || size < kLargestIsland) && covers(thing, at, reach);
    const int32_t cost = isPoint ? core::length(thing.at - at) : reach + size;
    if (!isHit || cost > least) continue;
    best = i;
    least = cost;
  }
  return best;
}

int32_t gateNumber(const Cave& cave, size_t index) {
  const std::span<const Thing> before = std::span(cave.things).first(index);
  return static_cast<int32_t>(std::count_if(before.begin(), before.end(),
                                            [](const Thing& thing) { return thing.kind == Kind::Gate; }));
}

size_t indexOfGate(const Cave& cave, int32_t number) {
  size_t index = 0;
  while (cave.things.at(index).kind != Kind::Gate || number-- > 0) ++index;
  return index;
}

std::optional<Fixed2> placeOfGrip(const Thing& thing, Grip grip) {
  const Fixed2 centre = centreOf(thing);
  if (grip == Grip::Body) return centre;
  if (grip == Grip::Motion) {
    if (findProperty(thing, &Thing::dx) == nullptr) return std::nullopt;
    return centre + core::scaled({thing.dx, thing.dy}, thing.kind == Kind::Current ? kArrowTicks : 1, 1);
  }
  if (thing.kind == Kind::Mill) return centre + Fixed2{thing.radius, 0};
  if (thing.outline.empty()) return std::nullopt;
  if (thing.kind != Kind::Gate) return boundsOfThing(thing).high;
  return core::scaled(toFixed(thing.outline[1]) + toFixed(thing.outline[2]), 1, 2);
}

void moveGrip(Thing& thing, Grip grip, Fixed2 to) {
  const Fixed2 way = snapped(to - centreOf(thing));
  if (grip == Grip::Motion) {
    // A way that is nearly upright or level is taken to be meant so.
    const auto straight = [](int32_t along, int32_t across) {
      return 8 * std::abs(along) < std::abs(across) ? 0 : along;
    };
    const int32_t ticks = thing.kind == Kind::Current ? kArrowTicks : 1;
    setProperty(thing, *findProperty(thing, &Thing::dx), straight(way.x, way.y) / ticks);
    return setProperty(thing, *findProperty(thing, &Thing::dy), straight(way.y, way.x) / ticks);
  }
  Thing moved = thing;
  grip == Grip::Size ? resize(moved, to) : shift(moved, way);
  if (isSound(moved)) thing = std::move(moved);
}

void setProperty(Thing& thing, const Property& property, int32_t value) {
  thing.*property.member = std::clamp(value, property.least, property.most);
  thing.shut = std::min(thing.shut, std::max(0, thing.period - kTicksPerSecond));
}

}  // namespace clew::dive
