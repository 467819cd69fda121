#include "geometry/rotation.hpp"

namespace clew::rope::detail {

Rotation::Rotation(Angle angle) {
  constexpr int64_t kOne = int64_t{1} << kBits;
  constexpr int64_t kHalfPi = 1'686'629'713;
  const int64_t quarters = (angle + kOne / 2) >> kBits;
  const int64_t radians = (angle - quarters * kOne) * kHalfPi / kOne;
  const int64_t square = radians * radians / kOne;
  // Taylor's series, by Horner's rule. Within an eighth of a turn, six terms are enough.
  int64_t cosine = kOne;
  int64_t sine = kOne;
  for (int64_t n = 12; n > 0; n -= 2) {
    cosine = kOne - cosine * square / kOne / (n * (n - 1));
    sine = kOne - sine * square / kOne / (n * (n + 1));
  }
  unit_ = {cosine, sine * radians / kOne};
  for (int64_t i = 0; i < (quarters & 3); ++i) unit_ = leftOf(unit_);
}

}  // namespace clew::rope::detail
