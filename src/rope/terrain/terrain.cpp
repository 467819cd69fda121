#include "terrain/terrain.hpp"

namespace clew::rope::detail {
namespace {

Wedge wedgeAtStart(const Edge& edge) { return {between(edge.a, edge.b), between(edge.a, edge.before)}; }

/// Whether the corner is on the inner side of the line; if it is on the line, whether its rock is.
bool innerSide(const Edge& corner, Point from, Point to, int inner) {
  const int side = turn(from, to, corner.a) * inner;
  if (side != 0) return side > 0;
  return turn(from, to, corner.before) * inner >= 0 && turn(from, to, corner.b) * inner >= 0;
}

/// Whether pulling a-v-b straight would sweep over the corner's rock. `inner` is the bend's turn.
bool swept(const Edge& corner, Point a, Point v, Point b, int inner) {
  return innerSide(corner, a, v, inner) && innerSide(corner, v, b, inner) && turn(b, a, corner.a) == inner;
}

}  // namespace

/// Visits the wedge of rock at `p` for each ring whose outline passes through `p`.
template <class Visit>
bool Terrain::anyWedge(Point p, Visit visit) const {
  return anyEdge(Box{p, p}, [&](const Edge& edge) {
    if (edge.b == p || !onSegment(p, edge.a, edge.b)) return false;
    return visit(edge.a == p ? wedgeAtStart(edge) : Wedge{between(p, edge.b), between(p, edge.a)});
  });
}

/// How many rings contain a point just to the right of `p`, and above it by a far smaller amount.
int Terrain::depthBeside(Point p) const {
  int depth = 0;
  anyOnRay(p, [&](const Edge& edge) {
    const int rise = static_cast<int>(edge.b.y > p.y) - static_cast<int>(edge.a.y > p.y);
    if (rise != 0 && turn(edge.a, edge.b, p) == rise) depth += rise;
    return false;
  });
  return depth;
}

bool Terrain::inside(Point p) const {
  int depth = depthBeside(p);
  bool touches = false;
  bool gap = false;
  anyWedge(p, [&](const Wedge& wedge) {
    touches = true;
    if (wedge.holds({1, 0})) --depth;
    gap = gap || !anyWedge(p, [&](const Wedge& next) { return next.holds(wedge.to); });
    return false;
  });
  return depth > 0 || (touches && !gap);
}

bool Terrain::onOutline(Point p) const {
  return anyWedge(p, [](const Wedge& /*rock*/) { return true; });
}

/// Whether rock lines both sides of the way out of `p`.
bool Terrain::seam(Point p, Vec way) const {
  return anyWedge(p, [&](const Wedge& left) { return sameWay(left.from, way); }) &&
         anyWedge(p, [&](const Wedge& right) { return sameWay(right.to, way); });
}

bool Terrain::pinched(Point a, Point v, Point b) const {
  const Wedge left{between(v, b), between(v, a)};
  if (a == v || b == v || sameWay(left.from, left.to)) return false;
  std::array<bool, 2> sides{};
  return anyWedge(v, [&](const Wedge& rock) {
    sides[left.holds(rock.from) ? 0 : 1] = true;
    return sides[0] && sides[1];
  });
}

/// Where the segment enters rock at this edge or its first vertex. Exits need no test, as the
/// segment starts outside rock.
std::optional<Fraction> Terrain::entry(const Edge& edge, Point from, Point to) const {
  const int side = turn(from, to, edge.a);
  if (side == 0) return entryInLine(edge, from, to);
  if (turn(from, to, edge.b) != -side) return std::nullopt;
  const int64_t start = cross(edge.a, edge.b, from);
  const int64_t finish = cross(edge.a, edge.b, to);
  if (start > 0 || finish <= 0) return std::nullopt;
  return Fraction{-start, finish - start};
}

/// Like `entry`, for an edge that starts on the segment's line.
std::optional<Fraction> Terrain::entryInLine(const Edge& edge, Point from, Point to) const {
  const Vec way = between(from, to);
  if (turn(from, to, edge.b) == 0 && onSegment(from, edge.a, edge.b) && seam(from, way)) return Fraction{};
  const Fraction along{dot(way, between(from, edge.a)), dot(way, way)};
  if (along.part < 0 || along.part >= along.whole) return std::nullopt;
  if (wedgeAtStart(edge).strictlyHolds(way) || pinched(from, edge.a, to)) return along;
  return std::nullopt;
}

const Edge* Terrain::obstacle(Point from, Point to) const {
  const Edge* found = nullptr;
  if (from == to) return found;
  anyEdge(Triangle{from, from, to}, [&](const Edge& edge) {
    if ((found != nullptr && found->id < edge.id) || !entry(edge, from, to)) return false;
    found = &edge;
    return !changed(rockOf(edge.id));  // those come in any order, so the least id is sought
  });
  return found;
}

std::optional<Point> Terrain::cast(Point from, Point to) const {
  if (from == to) return std::nullopt;
  const int64_t steps = extent(between(from, to));
  int64_t free = steps;
  anyEdge(Triangle{from, from, to}, [&](const Edge& edge) {
    if (const auto along = entry(edge, from, to)) free = std::min(free, times(steps, *along));
    return false;
  });
  if (free == steps) return std::nullopt;
  // Rounding can put the point in rock, or out of sight: back off until it does neither.
  for (int64_t back = 0; back < free; back += back / 2 + 1) {
    for (const Point p : latticeAround(from, to, {free - back, steps})) {
      if (!blocked(from, p)) return p;
    }
  }
  return from;
}

bool Terrain::holds(CornerId id, Point a, Point v, Point b) const {
  const int inner = turn(a, v, b);
  return id != kNoCorner && inner != 0 && corner(id).convex() && swept(corner(id), a, v, b, inner);
}

bool Terrain::snags(Point a, Point v, Point b) const {
  const int inner = turn(a, v, b);
  return inner != 0 &&
         anyCorner(Triangle{a, v, b}, [&](const Edge& edge) { return swept(edge, a, v, b, inner); });
}

void Terrain::wrap(Point a, Point v, Point b, std::vector<Bend>& chain) const {
  chain.clear();
  const int inner = turn(a, v, b);
  if (inner == 0) return;
  anyCorner(Triangle{a, v, b}, [&](const Edge& edge) {
    if (swept(edge, a, v, b, inner)) chain.push_back({edge.a, edge.id});
    return false;
  });
  if (chain.size() < 2) return;

  // The convex hull, by a scan round `a`. The order is total, so every standard library sorts alike.
  std::sort(chain.begin(), chain.end(), [&](const Bend& p, const Bend& q) {
    if (const int order = turn(a, p.at, q.at); order != 0) return order == inner;
    return p.at == q.at ? p.corner < q.corner : squaredDistance(a, p.at) < squaredDistance(a, q.at);
  });
  size_t kept = 0;
  const auto dropHiddenBy = [&](Point next) {
    while (kept > 0 && turn(kept > 1 ? chain[kept - 2].at : a, chain[kept - 1].at, next) != inner) --kept;
  };
  for (const Bend bend : chain) {
    dropHiddenBy(bend.at);
    chain[kept++] = bend;
  }
  dropHiddenBy(b);
  chain.resize(kept);
}

}  // namespace clew::rope::detail
