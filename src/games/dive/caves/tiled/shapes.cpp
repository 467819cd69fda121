#include "games/dive/caves/tiled/shapes.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <numbers>

#include "core/error.hpp"
#include "games/dive/caves/tiled/document.hpp"
#include "games/dive/rules/cave.hpp"

namespace clew::dive::tiled {
namespace {

using core::Error;
using core::Json;

constexpr int kCornersOfAQuarter = 6;

/// A rectangle with quarters of an ellipse for corners.
std::vector<Pixels> rounded(Pixels size, Pixels radii) {
  std::vector<Pixels> outline;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Pixels centre{quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                        quarter < 2 ? size.y - radii.y : radii.y};
    for (int i = 0; i <= kCornersOfAQuarter; ++i) {
      const double angle = (quarter + 1.0 * i / kCornersOfAQuarter) * std::numbers::pi / 2;
      outline.push_back({centre.x + radii.x * std::cos(angle), centre.y + radii.y * std::sin(angle)});
    }
  }
  return outline;
}

/// The outline relative to the object's own origin, before it is rotated.
std::vector<Pixels> ownOutlineOf(const Json& object) {
  if (object.contains("polygon")) {
    std::vector<Pixels> outline;
    for (const Json& corner : core::listField(object, "polygon"))
      outline.push_back({core::numberField(corner, "x"), core::numberField(corner, "y")});
    if (outline.size() < 3) throw Error(N_("a polygon needs three corners"));
    return outline;
  }
  if (has(object, "polyline")) throw Error(N_("it is a polyline; close it into a polygon"));
  const Pixels size{numberOr(object, "width", 0), numberOr(object, "height", 0)};
  if (size.x == 0 || size.y == 0)
    throw Error(N_("it is a shape with no size, as a stray click leaves; delete it"));
  const double least = std::min(size.x, size.y);
  if (has(object, "ellipse")) return rounded(size, {size.x / 2, size.y / 2});
  if (has(object, "capsule")) return rounded(size, {least / 2, least / 2});
  return {{0, 0}, {size.x, 0}, size, {0, size.y}};
}

int32_t unitsOf(double metres) {
  if (!(std::abs(metres) * kMetre <= kCaveLimit))
    throw Error(N_("it reaches beyond {0} m"), kCaveLimit / kMetre);
  return static_cast<int32_t>(std::lround(metres * kMetre));
}

}  // namespace

bool has(const Json& object, const char* mark) { return object.contains(mark) && object[mark] != false; }

std::vector<Pixels> placed(const Json& object, Pixels offset, std::vector<Pixels> places) {
  const Pixels origin = offset + Pixels{numberOr(object, "x", 0), numberOr(object, "y", 0)};
  const double angle = numberOr(object, "rotation", 0) * std::numbers::pi / 180;
  for (Pixels& p : places) {
    p = {origin.x + p.x * std::cos(angle) - p.y * std::sin(angle),
         origin.y + p.x * std::sin(angle) + p.y * std::cos(angle)};
  }
  return places;
}

std::vector<Pixels> outlineOf(const Json& object, Pixels offset) {
  return placed(object, offset, ownOutlineOf(object));
}

Fixed2 toCave(Pixels at, Pixels tile) { return {unitsOf(at.x / tile.x), unitsOf(at.y / tile.y)}; }

rope::Polygon toCave(const std::vector<Pixels>& outline, Pixels tile) {
  rope::Polygon corners;
  corners.reserve(outline.size());
  for (const Pixels corner : outline) corners.push_back(toPoint(toCave(corner, tile)));
  return corners;
}

}  // namespace clew::dive::tiled
