#pragma once

#include <memory>
#include <optional>

#include "games/dive/rules/cave.hpp"

namespace clew::dive {

constexpr int kTicksPerSecond = 60;
constexpr int32_t kDiverRadius = centimetres(38);

/// Speeds are in units a tick.
constexpr int32_t centimetresPerSecond(int32_t count) { return centimetres(count) / kTicksPerSecond; }

inline rope::Point toPoint(Fixed2 v) { return {v.x, v.y}; }

inline Fixed2 toFixed(rope::Point p) { return {p.x, p.y}; }

/// What the player does in one tick.
struct Command {
  static constexpr uint8_t kFullEffort = 3;

  core::Angle swim = 0;
  /// 0 drifts.
  uint8_t effort = 0;
  /// The press that throws the hook.
  bool hook = false;
  bool reel = false;
  /// Without it the hook picks the best target ahead.
  std::optional<core::Angle> aim = {};

  friend bool operator==(const Command&, const Command&) = default;
};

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

struct Item {
  enum class Place : uint8_t { Lying, Hooked, Carried, Delivered };

  Find::Kind kind;
  /// While it lies.
  Fixed2 at;
  Place place = Place::Lying;
};

struct State {
  std::shared_ptr<const Cave> cave;
  rope::World world;
  /// Its end is the diver. The rules read its taut path alone.
  rope::Rope hose;
  std::vector<Item> items = {};
  Fixed2 velocity = {};
  core::Angle facing = 64;
  Hook hook = {};
  /// For how long reel has been held, and for how long the winch has turned.
  int32_t reelTicks = 0;
  int32_t winchTicks = 0;
  int32_t ticks = 0;
  /// The most hose that has been out.
  int32_t mostHose = 0;

  Fixed2 diver() const { return toFixed(hose.end()); }
  int32_t hoseLeft() const { return cave->hose - static_cast<int32_t>(hose.length()); }
  int count(Find::Kind kind) const;
  int count(Find::Kind kind, Item::Place place) const;
};

struct Events {
  bool thrown = false;
  /// The hook struck rock or a find.
  bool struck = false;
  std::optional<Find::Kind> taken;
  std::optional<Find::Kind> delivered;
  bool pearlDropped = false;
  /// The diver pulled against the hose's full length.
  bool strained = false;
};

}  // namespace clew::dive
