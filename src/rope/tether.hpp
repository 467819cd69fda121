// The parts of a rope that a game's rules may depend on: its end, its taut path and its limit.
#pragma once

#include <memory>
#include <optional>

#include "taut_path.hpp"

namespace clew::rope::detail {

class Tether {
 public:
  /// Throws Error if the disc does not fit at the base.
  Tether(std::shared_ptr<const Terrain> rock, Point base, int32_t radius);

  [[nodiscard]] const Terrain& rock() const { return *rock_; }
  /// What the centre of the disc collides with.
  [[nodiscard]] const Terrain& walls() const { return shells_ ? *shells_ : *rock_; }
  [[nodiscard]] const TautPath& hose() const { return hose_; }
  /// The shortest way home for the disc.
  [[nodiscard]] const TautPath& route() const { return shells_ ? body_ : hose_; }
  [[nodiscard]] Point end() const { return hose_.end(); }
  [[nodiscard]] int64_t fineLimit() const { return fineLimit_; }

  /// The limit is in whole units, or 0 for none.
  void setLimit(int64_t limit);
  /// The new terrain must be the old one with rock taken away.
  void setRock(std::shared_ptr<const Terrain> rock);

  /// Whether the disc can go straight there.
  [[nodiscard]] bool clearTo(Point to) const { return route().canReach(walls(), to); }
  // The fine length that would be left after a move, which is negative past the limit. Both this and moveTo
  // require clearTo(to).
  int64_t spareAt(Point to) { return fineLimit_ - hose_.plan(*rock_, to); }
  void moveTo(Point to);

  /// A place that is clear to move to, about `fine` along the route, or the route's next bend if nearer.
  Point nextHomeward(int64_t fine);

 private:
  std::shared_ptr<const Terrain> rock_;
  std::shared_ptr<const Terrain> shells_;  // null without a radius
  int32_t radius_;
  int64_t fineLimit_ = INT64_MAX;
  TautPath hose_;
  TautPath body_;  // unused without a radius
};

}  // namespace clew::rope::detail
