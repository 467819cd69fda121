// Turning in integers, so that it gives the same bits everywhere.
#pragma once

#include "geometry/geometry.hpp"

namespace clew::rope::detail {

class Rotation {
 public:
  /// A multiple of a quarter turn is exact.
  explicit Rotation(Angle angle);

  /// Rounds to the nearest unit. The components must be under 2^32.
  Vec operator()(Vec v) const { return over(unit_ * v.x + leftOf(unit_) * v.y, kBits); }

 private:
  static constexpr int kBits = 30;
  Vec unit_;  // the cosine and the sine
};

/// Angles wrap round, as a circle does.
inline Angle angleOf(int64_t sum) { return static_cast<Angle>(sum); }

}  // namespace clew::rope::detail
