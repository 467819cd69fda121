#pragma once

#include <algorithm>
#include <memory>

#include "games/dive/rules/cave.hpp"
#include "games/dive/rules/command.hpp"

namespace clew::dive {

constexpr int32_t kDiverRadius = centimetres(38);
/// The crab takes the cargo of a diver who is this near the base. A bell takes pearls from the same distance.
constexpr int32_t kHomeRadius = centimetres(150);
/// Air is counted in thirds of a tick, as it comes back more slowly than it goes.
constexpr int32_t kAirPerSecond = 3 * kTicksPerSecond;
constexpr int32_t kFullAir = 12 * kAirPerSecond;

struct Target {
  enum class Kind : uint8_t { Water, Rock, Find };

  Kind kind = Kind::Water;
  Fixed2 at;
  size_t find = 0;
};

struct Hook {
  enum class Phase : uint8_t { Stowed, Flying, Pulling, Returning };

  Phase phase = Phase::Stowed;
  Fixed2 tip;
  Target target;
};

/// One diver, with the stretch of hose that leads to it: from the base, or from the diver before.
struct Diver {
  /// The rules read only its taut path.
  rope::Rope hose;
  Fixed2 velocity = {};
  core::Angle facing = 64;
  Hook hook = {};
  /// Ticks until a sting can hurt again.
  int32_t invulnerableTicks = 0;

  Fixed2 at() const { return toFixed(hose.end()); }
  bool sees(Fixed2 place) const { return hose.world().clear(hose.end(), toPoint(place)); }
  bool seesWithin(Fixed2 place, int32_t distance) const {
    return isWithin(place, at(), distance) && sees(place);
  }
};

// This and the structs below hold the changing state of things. Each `thing` points into the state's cave,
// and each `rock` is an index in its world.

struct Item {
  enum class Place : uint8_t { Lying, Hooked, Carried, Delivered };

  Kind kind;
  /// Its position, valid while it is Lying.
  Fixed2 at;
  Place place = Place::Lying;
  /// For a lamp: its rock, and how many of its corners the hose goes round, clockwise if positive.
  size_t rock = 0;
  int32_t loop = 0;
  /// The diver who has it, while it is Hooked or Carried.
  size_t carrier = 0;
};

struct Gate {
  const Thing* thing;
  size_t rock;
  bool open = false;
};

struct Anemone {
  const Thing* thing;
  bool touched = false;
};

struct Wheel {
  const Thing* thing;
  size_t rock;
  /// How many of its corners the hose goes round, clockwise if positive.
  int32_t loop = 0;
  /// The hose that has run round it since the loop took hold.
  int32_t pulled = 0;
};

struct Clam {
  const Thing* thing;
  /// While it pinches the hose: the distance from the base to the pinch.
  std::optional<int32_t> pinch = {};
};

struct Eel {
  enum class Phase : uint8_t { Asleep, Waking, Hunting, Sated, Gone };

  const Thing* thing;
  Fixed2 at;
  Phase phase = Phase::Asleep;
  /// Ticks in this phase.
  int32_t age = 0;
  /// Its distance from the base, along the hose.
  int32_t along = 0;
};

struct Bell {
  const Thing* thing;
  bool reached = false;
};

struct Current {
  const Thing* thing;
  rope::World area;
};

/// A block, a sluice or a mill.
struct Mover {
  const Thing* thing;
  /// Nothing while it has given way to the winch.
  std::optional<size_t> rock = {};
  /// How far it has slid from where it was drawn, or a mill's rope::Angle.
  int32_t travel = 0;
  /// How much of that came in the last tick.
  int32_t step = 0;
  /// While it presses the hose against other rock: the distance from the base to that place.
  std::optional<int32_t> pinch = {};
};

struct Winch {
  /// The ticks for which Reel has been held, and for which the winch has been winding.
  int32_t held = 0;
  int32_t ticks = 0;
  /// The winch's acceleration on this trip.
  int32_t gain = 0;
  /// The air has run out, and the crab winds without being asked.
  bool hauling = false;
  /// A mover has given way, and the crab winds on until it can come back.
  bool heaving = false;
};

struct State {
  std::shared_ptr<const Cave> cave;
  /// The lead diver, and in a cave for two, the buddy.
  std::vector<Diver> divers = {};
  std::vector<Item> items = {};
  std::vector<Gate> gates = {};
  std::vector<Anemone> anemones = {};
  std::vector<Wheel> wheels = {};
  std::vector<Clam> clams = {};
  std::vector<const Thing*> stingers = {};
  std::vector<Eel> eels = {};
  std::vector<Bell> bells = {};
  std::vector<Current> currents = {};
  std::vector<Mover> movers = {};

  Winch winch = {};
  int32_t air = kFullAir;
  int32_t blackouts = 0;
  int32_t ticks = 0;
  /// The most hose that has been out.
  int32_t mostHose = 0;
  /// In the Abyss the first blackout ends the dive.
  bool oneBreath = false;
  bool watched = true;

  Diver& lead() { return divers.front(); }
  const Diver& lead() const { return divers.front(); }
  const rope::World& world() const { return lead().hose.world(); }
  int32_t hoseOut() const;
  int32_t hoseLeft() const { return std::max(0, cave->hose - hoseOut()); }
  /// Compares whole centimetres, as a record's result does.
  bool withinPar() const { return inCentimetres(mostHose) <= inCentimetres(cave->par); }
  bool isHome(const Diver& diver) const { return isWithin(diver.at(), cave->base, kHomeRadius); }
  /// The distance from the base to the first pinch, where the air stops.
  std::optional<int32_t> pinch() const;

  int count(Kind kind) const;
  int count(Kind kind, Item::Place place) const;
  /// These count shells and lamps together.
  int goals() const { return count(Kind::Shell) + count(Kind::Lamp); }
  int goals(Item::Place place) const { return count(Kind::Shell, place) + count(Kind::Lamp, place); }
};

struct Events {
  bool thrown = false;
  /// The hook struck rock or a find.
  bool struck = false;
  std::optional<Kind> taken;
  std::optional<Kind> delivered;
  bool pearlDropped = false;
  /// The diver pulled against the hose's full length.
  bool strained = false;

  bool bellReached = false;
  bool anemoneLit = false;
  /// The hose took hold of a wheel or a lamp.
  std::optional<Kind> looped;
  bool wheelTurned = false;
  std::optional<size_t> gateOpened;
  /// A block reached the end of its rail.
  bool blockArrived = false;
  bool gaveWay = false;

  /// What took hold of the hose.
  std::optional<Kind> pinched;
  std::optional<Kind> stung;
  bool eelWoke = false;
  bool blackout = false;
};

}  // namespace clew::dive
