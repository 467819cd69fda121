#include <clew/rope/basics.hpp>

#include <cmath>

namespace clew::rope {
namespace {

constexpr double kAnglesInARadian = 683'565'275.576'431'6;
constexpr double kCircle = 6.283'185'307'179'586;

}  // namespace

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

Angle Scale::toAngle(double radians) {
  if (!std::isfinite(radians)) throw Error("an angle must be a finite number");
  return static_cast<Angle>(std::llround(std::remainder(radians, kCircle) * kAnglesInARadian));
}

double Scale::fromAngle(Angle angle) { return angle / kAnglesInARadian; }

}  // namespace clew::rope
