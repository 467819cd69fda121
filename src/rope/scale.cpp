#include <clew/rope.hpp>

#include <cmath>

namespace clew::rope {

Scale::Scale(double units) : units_(units) {
  if (!std::isfinite(units) || units <= 0) throw Error("a scale must be a positive number");
}

int32_t Scale::toUnits(double length) const {
  const double units = std::round(length * units_);
  if (std::isnan(units) || std::abs(units) > kMaxCoordinate) {
    throw Error(std::to_string(length) + " is past the coordinate limit at this scale");
  }
  return static_cast<int32_t>(units);
}

}  // namespace clew::rope
