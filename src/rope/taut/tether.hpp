// The parts of a rope that a game's rules may depend on: its world, its ends, its taut path and its limit.
#pragma once

#include <optional>

#include "taut/taut_path.hpp"
#include "terrain/rocks.hpp"
#include "terrain/shell.hpp"

namespace clew::rope::detail {

/// How a disc's way to the other end is known.
enum class Routed : uint8_t {
  Not,      ///< Rock or the other end has moved since.
  Trailed,  ///< The disc came that way, and the route goes on following it.
  Planned,  ///< It was found along the hose, and holds only while the disc is reeled in.
};

/// One end of the rope. Without a radius it needs nothing but the hose.
struct Tip {
  int32_t radius = 0;
  std::optional<Shells> shells;
  TautPath route;
  Routed routed = Routed::Not;
};

/// Only the end moves. To move the base, flip() first.
class Tether {
 public:
  /// Throws Error unless both ends fit, and rock allows the line between them.
  Tether(World world, std::span<const Bend> line, int32_t baseRadius, int32_t radius);

  static Rocks& rocksOf(World& world) { return *world.rocks_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] Rocks& rocks() { return *world_.rocks_; }
  [[nodiscard]] const Rocks& rocks() const { return *world_.rocks_; }
  [[nodiscard]] const Terrain& rock() const { return rocks().terrain(); }
  /// What the centre of the disc collides with. It is complete only where survey() has been.
  [[nodiscard]] const Terrain& walls() const { return end_.shells ? end_.shells->walls() : rock(); }
  [[nodiscard]] const TautPath& hose() const { return hose_; }
  /// The shortest way home for the disc, after findRoute().
  [[nodiscard]] const TautPath& route() const { return end_.shells ? end_.route : hose_; }
  [[nodiscard]] const Tip& baseTip() const { return base_; }
  [[nodiscard]] const Tip& endTip() const { return end_; }
  [[nodiscard]] Point base() const { return hose_.points().front(); }
  [[nodiscard]] Point end() const { return hose_.end(); }
  [[nodiscard]] int64_t fineLimit() const { return fineLimit_; }

  /// The limit is in whole units, or 0 for none.
  void setLimit(int64_t limit);
  void flip();
  /// Ties a straight hose from a new base. Throws Error as the constructor does.
  void retie(Point base);

  /// Makes walls() complete within the box.
  void survey(Box box);
  /// Whether the disc can go straight there.
  [[nodiscard]] bool clearTo(Point to) const { return route().canReach(walls(), to); }
  // The fine length that would be left after a move, which is negative past the limit. Both this and moveTo
  // require clearTo(to).
  int64_t spareAt(Point to) { return fineLimit_ - hose_.plan(rock(), to); }
  void moveTo(Point to);

  void findRoute();
  /// Call this before a move that is not along the route.
  void leaveRoute();
  /// A place that is clear to move to, about `fine` along the route, or the route's next bend if nearer.
  Point nextHomeward(int64_t fine);

  /// Call this when a rock has been added or has moved.
  void noteChange(uint32_t rock);
  /// The hose must be taut among the rocks as they are about to be.
  void swapHose(TautPath& hose) { std::swap(hose_, hose); }
  void removeRock(uint32_t rock);
  void pack();
  /// Gives an end of a new tether its saved route. Returns false if that is no route.
  bool restoreRoute(bool ofBase, Routed routed, std::span<const Bend> route);

 private:
  void requireRoom(Tip& tip, const char* name, Point at);
  void requireClear(std::span<const Bend> line) const;

  World world_;
  int64_t fineLimit_ = INT64_MAX;
  TautPath hose_;
  Tip base_;
  Tip end_;
};

}  // namespace clew::rope::detail
