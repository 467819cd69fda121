#include "games/dive/caves/editing/brush.hpp"

#include <boost/polygon/polygon.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/error.hpp"
#include "games/dive/caves/outline.hpp"

namespace clew::dive {
namespace {

namespace bp = boost::polygon;
using namespace bp::operators;

// Everything here is in steps of the grid.
using Area = bp::polygon_set_data<int32_t>;
using Piece = bp::polygon_with_holes_data<int32_t>;
using Ring = std::vector<Fixed2>;

/// A dive's camera sees no further than this into rock.
constexpr int32_t kRockMargin = 20 * kEditorGrid;
/// A speck of rock or of water that is narrower than this is dropped.
constexpr int32_t kSpeck = 7;
/// The two sides of a cut overlap, so that no crack shows between them.
constexpr int32_t kOverlap = 2;

Fixed2 inSteps(Fixed2 place) { return {toGrid(place.x, kEditorGrid), toGrid(place.y, kEditorGrid)}; }

void addRing(Area& area, const Ring& ring, bool isHole = false) {
  std::vector<bp::point_data<int32_t>> points;
  points.reserve(ring.size());
  for (const Fixed2 corner : ring) points.emplace_back(corner.x, corner.y);
  area.insert_vertex_sequence(points.begin(), points.end(),
                              doubleArea(ring) > 0 ? bp::COUNTERCLOCKWISE : bp::CLOCKWISE, isHole);
}

Area areaOf(const Ring& ring) {
  Area area;
  addRing(area, ring);
  return area;
}

Area areaOf(const Bounds& box) {
  return areaOf(Ring{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}});
}

Ring ringIn(const Thing& rock) {
  Ring ring;
  for (const rope::Point corner : rock.outline) ring.push_back(inSteps(toFixed(corner)));
  return ring;
}

/// Without the corners that lie within `tolerance` units of the way. It is empty for a speck.
template <class Points>
Ring tidied(const Points& points, int32_t tolerance) {
  // The steps are made finer, since a tolerance may be less than one.
  constexpr int32_t kFiner = kMetre / kEditorGrid;
  Ring ring;
  for (const auto& point : points) ring.push_back({point.x() * kFiner, point.y() * kFiner});
  if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
  if (ring.size() < 3) return {};
  ring = simplified(ring, tolerance);
  for (Fixed2& corner : ring) corner = {corner.x / kFiner, corner.y / kFiner};
  const Fixed2 size = boundsOfPlaces(ring).size();
  const bool isSpeck =
      std::min(size.x, size.y) < kSpeck || std::abs(doubleArea(ring)) < int64_t{2} * kSpeck * kSpeck;
  return isSpeck ? Ring{} : ring;
}

/// Each piece as its outline, and then its holes.
std::vector<std::vector<Ring>> piecesOf(const Area& area, int32_t tolerance) {
  std::vector<Piece> found;
  area.get(found);
  std::vector<std::vector<Ring>> pieces;
  for (const Piece& piece : found) {
    std::vector<Ring> rings{tidied(piece, tolerance)};
    if (rings.front().empty()) continue;
    for (auto hole = piece.begin_holes(); hole != piece.end_holes(); ++hole)
      rings.push_back(tidied(*hole, tolerance));
    std::erase_if(rings, [](const Ring& ring) { return ring.empty(); });
    pieces.push_back(std::move(rings));
  }
  return pieces;
}

void addPiece(Area& area, const std::vector<Ring>& rings) {
  for (const Ring& ring : rings) addRing(area, ring, &ring != rings.data());
}

/// A cave's rocks have no holes, so a piece with one is cut in two through it.
void addRocks(std::vector<Thing>& rocks, const Area& area, Kind material) {
  for (const std::vector<Ring>& rings : piecesOf(area, centimetres(4))) {
    if (rings.size() == 1) {
      rocks.push_back({material});
      for (const Fixed2 corner : rings.front())
        rocks.back().outline.push_back({fromGrid(corner.x, kEditorGrid), fromGrid(corner.y, kEditorGrid)});
      continue;
    }
    const Bounds whole = boundsOfPlaces(rings.front());
    const int32_t cut = boundsOfPlaces(rings[rings.size() / 2]).centre().x;
    for (const Bounds& side : {Bounds{whole.low, {cut + kOverlap, whole.high.y}},
                               Bounds{{cut - kOverlap, whole.low.y}, whole.high}}) {
      Area half;
      addPiece(half, rings);
      half &= areaOf(side);
      addRocks(rocks, half, material);
    }
  }
}

Ring capsule(Fixed2 from, Fixed2 to, double radius) {
  constexpr int kSides = 6;
  const double heading = std::atan2(to.y - from.y, to.x - from.x);
  Ring ring;
  for (const int end : {0, 1}) {
    for (int side = 0; side <= kSides; ++side) {
      const double angle = heading + std::numbers::pi * (end - 0.5 + static_cast<double>(side) / kSides);
      ring.push_back((end == 0 ? to : from) +
                     Fixed2{static_cast<int32_t>(std::lround(radius * std::cos(angle))),
                            static_cast<int32_t>(std::lround(radius * std::sin(angle)))});
    }
  }
  return ring;
}

Area areaOf(Stroke stroke) {
  Area swept;
  for (size_t i = stroke.path.size() == 1 ? 0 : 1; i < stroke.path.size(); ++i)
    addRing(swept, capsule(inSteps(stroke.path[i == 0 ? 0 : i - 1]), inSteps(stroke.path[i]),
                           toGrid(stroke.radius, kEditorGrid)));
  Area plain;
  for (const std::vector<Ring>& rings : piecesOf(swept, stroke.radius / 12)) addPiece(plain, rings);
  return plain;
}

Bounds reachOf(Stroke stroke) {
  const Bounds path = boundsOfPlaces(stroke.path);
  const Fixed2 radius{stroke.radius, stroke.radius};
  return {inSteps(path.low - radius), inSteps(path.high + radius)};
}

/// Takes the rocks of one material that touch an area out of the cave.
Area takeTouched(Cave& cave, Kind material, const Area& brush, const Bounds& reach) {
  Area touched;
  std::erase_if(cave.things, [&](const Thing& thing) {
    if (thing.kind != material) return false;
    const Ring ring = ringIn(thing);
    if (!boundsOfPlaces(ring).overlaps(reach)) return false;
    Area shared = areaOf(ring);
    shared &= brush;
    if (shared.empty()) return false;
    addRing(touched, ring);
    return true;
  });
  return touched;
}

void replace(Cave& cave, Kind material, const Area& brush, const Bounds& reach, bool fills) {
  Area rock = takeTouched(cave, material, brush, reach);
  if (fills) rock |= brush;
  if (!fills) rock -= brush;
  std::vector<Thing> rocks;
  addRocks(rocks, rock, material);
  for (const Thing& each : rocks)
    rope::World({each.outline});  // it throws for an outline that touches itself
  cave.things.insert(cave.things.begin(), rocks.begin(), rocks.end());
}

void growRock(Cave& cave, const Bounds& reach) {
  const std::optional<Bounds> block = blockOf(cave);
  if (!block || reach.high.y < block->low.y) return;
  const auto further = [](int32_t edge, int32_t reached) {
    return reached + kRockMargin > edge ? reached + 2 * kRockMargin : edge;
  };
  const Bounds grown{{-further(-block->low.x, -reach.low.x), block->low.y},
                     {further(block->high.x, reach.high.x), further(block->high.y, reach.high.y)}};
  if (grown.size() == block->size()) return;
  Area rim = areaOf(grown);
  rim -= areaOf(Bounds{block->low + Fixed2{kOverlap, 0}, block->high - Fixed2{kOverlap, kOverlap}});
  replace(cave, Kind::Rock, rim, grown, true);
}

/// Now and then a stroke leaves an outline that touches itself at a point, and a slightly wider one does not.
template <class Paint>
void paintWith(Cave& cave, Stroke stroke, Paint paint) {
  constexpr int kTries = 5;
  for (int tries = 0; tries < kTries; ++tries, stroke.radius += kMetre / kEditorGrid) {
    try {
      Cave painted = cave;
      paint(painted, areaOf(stroke), reachOf(stroke));
      cave = std::move(painted);
      return;
    } catch (const rope::Error&) {
      continue;
    }
  }
  throw core::Error(N_("the stroke would tangle the rock's outline"));
}

}  // namespace

std::optional<Bounds> blockOf(const Cave& cave) {
  Ring corners;
  for (const Thing& thing : cave.things) {
    const Ring ring = thing.kind == Kind::Rock ? ringIn(thing) : Ring{};
    corners.insert(corners.end(), ring.begin(), ring.end());
  }
  if (corners.empty()) return std::nullopt;
  const Bounds block = boundsOfPlaces(corners);
  const auto has = [&](Fixed2 corner) {
    return std::find(corners.begin(), corners.end(), corner) != corners.end();
  };
  return has(block.high) && has({block.low.x, block.high.y}) ? std::optional(block) : std::nullopt;
}

void dig(Cave& cave, Stroke stroke) {
  paintWith(cave, stroke, [](Cave& painted, const Area& brush, const Bounds& reach) {
    growRock(painted, reach);
    for (const Kind material : {Kind::Timber, Kind::Marble, Kind::Rock})
      replace(painted, material, brush, reach, false);
  });
}

void fill(Cave& cave, Stroke stroke, Kind material) {
  paintWith(cave, stroke, [material](Cave& painted, const Area& brush, const Bounds& reach) {
    replace(painted, material, brush, reach, true);
  });
}

}  // namespace clew::dive
