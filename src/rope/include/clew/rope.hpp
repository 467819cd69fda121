// A rope among polygon rocks, which never enters rock and never snags, however its ends and the rocks move.
//
// Coordinates are integers and every decision is exact, so the same calls give the same bits on every
// platform. A call that throws Error changes nothing. Separate ropes may run on separate threads.
#pragma once

#include <clew/rope/world.hpp>

#include <concepts>
#include <initializer_list>

namespace clew::rope {

namespace detail {
struct RopeState;
}

struct Options {
  /// The usual distance between slack points: 1 to kMaxLink.
  int32_t link = 32;
  /// The radius of the disc at the rope's end: 0 to kMaxRadius. Rock may stop the disc early, by up to 2% of
  /// the radius (9% for a radius under 24) plus 2 units.
  int32_t radius = 0;
  /// The longest that the taut path may be, or 0 for no limit.
  int64_t limit = 0;
  /// How many calls of relax() take two thirds of the bow out of a loose rope: 8 to 65,536. A steady drift
  /// bows a long rope by about `settle` times the drift.
  int32_t settle = 512;
  /// The radius of the disc at the base.
  int32_t baseRadius = 0;
  /// Draws all `limit` of the rope, hanging and lying under its weight, in at most 64 links. Otherwise, and
  /// while there is no limit, the drawn rope is paid out as it is needed.
  bool hang = false;
};

/// One of the rope's two ends. They differ only in that lists start from the base.
enum class Side : uint8_t { Base, End };

/// A corner that the taut path bends round.
struct Wrap {
  Point corner;
  size_t rock = 0;
  /// Going from base to end, +1 if the path turns from +x toward +y (clockwise when y is down), else -1.
  int turn = 0;
  friend bool operator==(const Wrap&, const Wrap&) = default;
};

/// A place where the taut rope pulls.
struct Pull {
  Point at;
  /// The force when the tension is kUnit. At a corner it is the sum of two, so up to twice as long.
  Point force;
  /// The rock that takes it, unless this is an end.
  std::optional<size_t> rock;
  friend bool operator==(const Pull&, const Pull&) = default;
};

/// Why a rock stopped short. World::pose() tells how far it came.
enum class Stop : uint8_t {
  None,   ///< It went all the way.
  Crush,  ///< The rope is caught between it and other rock.
  Limit,  ///< The rope is at its full length.
  Base,   ///< That end is in the way: it has no radius, or its disc cannot be pushed aside.
  End,
};

/// A rope between two ends, in its own copy of a world. Copies are independent. A returned span is valid
/// until the next change.
class Rope {
 public:
  /// Starts with the end at the base, where both discs must be clear of rock.
  Rope(World world, Point base, Options options = {});
  /// Starts straight between two places, which must be in sight of each other and within the limit.
  static Rope tie(World world, Point base, Point end, Options options = {});
  Rope(const Rope& other);
  Rope(Rope&& other) noexcept;
  Rope& operator=(const Rope& other);
  Rope& operator=(Rope&& other) noexcept;
  ~Rope();

  // Moving the ends. A call with no Side moves Side::End.

  /// Moves an end in a straight line. Refuses a move through rock or past the limit.
  void moveTo(Point to) { moveTo(Side::End, to); }
  void moveTo(Side side, Point to);
  /// Moves an end as far toward `wanted` as rock and the limit allow, sliding along both.
  /// Returns where it is now. Refuses only a point out of range.
  Point slide(Point wanted) { return slide(Side::End, wanted); }
  Point slide(Side side, Point wanted);
  /// Like slide(), but at the limit it tows the other end along the rope.
  Point drag(Side side, Point wanted);
  /// Takes both ends as near as they may go to where a physics engine has put them. It refuses nothing.
  void follow(Point base, Point end);
  /// Winds an end toward the other by `distance`, on the shortest way that its disc can take along the rope.
  /// Returns true once it is there with no rope out, or as near as its disc fits.
  bool reel(int64_t distance) { return reel(Side::End, distance); }
  bool reel(Side side, int64_t distance);
  /// Drops the rope that is out, and ties a straight one from the end to a new base, as a grappling hook
  /// does. It refuses what tie() does.
  void retie(Point base, int64_t limit);
  /// Refuses a limit shorter than length(), except 0 for none.
  void setLimit(int64_t limit);

  // The drawn rope.

  /// Moves the slack rope, and nothing else, by one step: it straightens, and is carried by `drift`
  /// (a current, weight or buoyancy, in units a step). A hanging rope gains that much speed in each step.
  void relax(Point drift = {});
  /// The same, with a drift that depends on the place.
  template <std::invocable<Point> Field>
  void relax(Field field) {
    relaxIn([](void* self, Point at) -> Point { return (*static_cast<Field*>(self))(at); }, &field);
  }
  /// Lays the slack rope on the taut path at once, as after many steps that were not relaxed.
  void straighten();

  // Changing rock. Each costs by what is near that rock. For ropes that share their rock, see Bundle.

  /// Returns the rock's index, or nothing if it would lie on the taut path or on an end.
  std::optional<size_t> addRock(const Rock& rock);
  /// The taut path lets go of the rock at once.
  void removeRock(size_t rock);
  /// A rock that moves carries the rope, pushes discs aside, and passes through other rock.
  Stop moveRock(size_t rock, Point by);
  /// Refuses a rock with a vertex within 2 units of another of its edges, which rounding could fold.
  Stop turnRock(size_t rock, Point pivot, Angle by);
  /// Moves and turns it together, the shorter way round, as to follow a physics engine's body.
  Stop placeRock(size_t rock, Pose pose);
  /// Indexes all rock afresh, in time that grows with the world. Rock that has been added or moved is
  /// a little slower to ask about until then.
  void pack();

  // Reading it.

  [[nodiscard]] const World& world() const;
  [[nodiscard]] const Options& options() const;
  [[nodiscard]] Point base() const;
  [[nodiscard]] Point end() const;
  /// Where each straight piece of an end's move ended, in the last call that could move one.
  [[nodiscard]] std::span<const Point> track(Side side = Side::End) const;

  /// The rope to draw, base first. Nothing but slackPointAt() depends on it.
  [[nodiscard]] std::span<const Point> slack() const;
  /// The shortest path that passes every rock as the rope does, base first. One point if no rope is out.
  [[nodiscard]] std::span<const Point> taut() const;
  /// The length of the taut path, rounded up.
  [[nodiscard]] int64_t length() const;
  /// How far reel() has to carry that end, rounded up. Without a radius it equals length().
  [[nodiscard]] int64_t wayHome(Side side = Side::End) const;
  /// The bends of the taut path, from the base.
  [[nodiscard]] std::vector<Wrap> wraps() const;

  /// Which way the taut rope pulls, kUnit long; zero if no rope is out.
  [[nodiscard]] Point pullAtBase() const;
  [[nodiscard]] Point pullAtEnd() const;
  /// The pull at the base, at each corner and at the end. Moving one of those places by `d` shortens the
  /// taut path by about d . force / kUnit, so this is the rope as a constraint for any solver.
  [[nodiscard]] std::vector<Pull> pulls() const;
  /// The point at this distance from the base along the taut path or the slack rope, rounded,
  /// and clamped to the ends.
  [[nodiscard]] Point pointAt(int64_t distance) const;
  [[nodiscard]] Point slackPointAt(int64_t distance) const;

  /// The rope and its world, in a form that every platform and every later release reads.
  [[nodiscard]] std::vector<uint8_t> save() const;
  /// A rope that goes on exactly as the saved one would. Refuses bytes that are damaged.
  static Rope load(std::span<const uint8_t> bytes);

 private:
  friend class Bundle;
  explicit Rope(std::unique_ptr<detail::RopeState> state);
  void relaxIn(Point (*sample)(void*, Point), void* field);

  std::unique_ptr<detail::RopeState> state_;
};

/// Changes rock for several ropes that were made in the same world, so that their worlds stay the same:
/// a rock that one rope stops has stopped for all. It only refers to the ropes.
class Bundle {
 public:
  explicit Bundle(std::span<Rope* const> ropes);
  Bundle(std::initializer_list<Rope*> ropes) : Bundle(std::span(ropes.begin(), ropes.size())) {}

  std::optional<size_t> addRock(const Rock& rock);
  void removeRock(size_t rock);
  Stop moveRock(size_t rock, Point by);
  Stop turnRock(size_t rock, Point pivot, Angle by);
  Stop placeRock(size_t rock, Pose pose);

  /// Which of the ropes, counted from 0, last stopped a rock.
  [[nodiscard]] size_t stopper() const { return stopper_; }

 private:
  /// Refuses ropes that disagree about the rock.
  [[nodiscard]] std::vector<detail::RopeState*> states(std::optional<size_t> rock) const;

  std::vector<Rope*> ropes_;
  size_t stopper_ = 0;
};

}  // namespace clew::rope
