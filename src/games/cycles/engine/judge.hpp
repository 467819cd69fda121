#pragma once

#include "games/cycles/engine/champion.hpp"

namespace clew::cycles {

/// Evaluates positions for a review. Its effort is counted in positions, so its results are repeatable.
class Judge {
 public:
  static constexpr int kSure = 1000;

  struct Outlook {
    /// Blue's chance of winning, from 0 to kSure, with a draw counting half.
    int chance = kSure / 2;
    /// The most cells that blue can fill less red's, or in a drill all that blue can have filled by the end.
    int margin = 0;
    bool cut = false;

    int chanceOf(Side side) const { return side == kBlue ? chance : kSure - chance; }
    /// The position's value for one side. It includes the margin, to tell a narrow loss from a heavy one.
    int worth(Side side) const { return (side == kBlue ? 1 : -1) * (4 * chance + margin); }
  };

  /// On a large or winding field, where a position costs more, it searches fewer than `nodes`. With none it
  /// gives the position's own estimate.
  Outlook outlook(const Round& round, int64_t nodes);

  /// Lets Champion ride both bikes on for a few ticks, but never into a crash.
  void rideOn(Round& round, int ticks);

  /// About how many operations on words it has done so far.
  int64_t effort() const { return effort_; }

 private:
  int64_t affordable(int64_t nodes) const;

  int64_t effort_ = 0;
  /// That of one position, as last measured.
  int64_t nodeEffort_ = 1;
  Memory memory_{15};
  std::array<Champion, 2> riders_{Champion({}, 12), Champion({}, 12)};
};

}  // namespace clew::cycles
