#include "terrain/shell.hpp"

namespace clew::rope::detail {
namespace {

/// Below this radius, rounding to the lattice would cost a 16-gon more than its extra sides gain.
constexpr int32_t kLeastRoundRadius = 24;

/// The first quarter of a convex polygon that holds the disc. The 16-gon points along the axes and the
/// diagonals, so that a push from a keyboard never meets a rounded corner square on.
std::vector<Vec> quarterDisc(int64_t radius) {
  const auto part = [&](int64_t millionths) { return (radius * millionths + 999'999) / 1'000'000; };
  if (radius == 1) return {{1, 1}};
  if (radius < kLeastRoundRadius) return {{radius, part(414'214)}, {part(414'214), radius}};
  // The cosines of 0, 22.5, 45 and 67.5 degrees, each divided by the cosine of 11.25.
  const std::array c{part(1'019'592), part(941'980), part(720'960), part(390'181)};
  return {{c[0], 0}, {c[1], c[3]}, {c[2], c[2]}, {c[3], c[1]}};
}

/// The band along an edge, and round its far end if that corner is convex. `first` is where the rock's band
/// begins in the list.
void appendPiece(std::vector<Edge>& band, size_t first, const Disc& disc, const Edge& edge, Point next) {
  const std::span<const Vec> round = disc.vertices();
  size_t i = disc.outermost(between(edge.a, edge.b));
  const size_t last = turn(edge.a, edge.b, next) > 0 ? disc.outermost(between(edge.b, next)) : i;
  std::array<Point, 20> piece{edge.a, shifted(edge.a, round[i]), shifted(edge.b, round[i])};
  size_t count = 3;
  while (i != last) {
    i = (i + 1) % round.size();
    piece[count++] = shifted(edge.b, round[i]);
  }
  piece[count++] = edge.b;
  appendRing(band, first, rockOf(edge.id), std::span(piece).first(count));
  // These are the edges that meet rock.
  for (const size_t back : {count, size_t{2}, size_t{1}}) band[band.size() - back].buried = true;
}

void appendBand(std::vector<Edge>& band, const Disc& disc, std::span<const Edge> edges) {
  const size_t first = band.size();
  size_t ringStart = 0;
  for (size_t i = 0; i < edges.size(); ++i) {
    const bool closes = edges[i].b == edges[ringStart].a;
    appendPiece(band, first, disc, edges[i], edges[closes ? ringStart : i + 1].b);
    if (closes) ringStart = i + 1;
  }
}

Terrain packedBands(const Terrain& rock, const Disc& disc) {
  std::vector<Edge> bands;
  for (uint32_t i = 0; i < rock.packedRocks(); ++i) appendBand(bands, disc, rock.packedEdgesOf(i));
  return {std::move(bands), rock.packedRocks(), Terrain::Of::Shells};
}

}  // namespace

Disc::Disc(int32_t radius) : reach_(radius + radius / 10 + 2) {
  for (const Vec vertex : quarterDisc(radius)) vertices_[count_++] = vertex;
  for (size_t i = 0, quarter = count_; i < 3 * quarter; ++i) vertices_[count_++] = leftOf(vertices_[i]);
}

size_t Disc::outermost(Vec way) const {
  size_t best = 0;
  for (size_t i = 1; i < count_; ++i) {
    const Vec gain = vertices_[i] - vertices_[best];
    if (cross(gain, way) > 0 || sameWay(gain, way)) best = i;
  }
  return best;
}

// Two convex shapes are apart if a line along a side of either one separates them.
bool Disc::overlaps(std::span<const Vec> hull) const {
  const auto separates = [&](Vec way) {
    const int64_t side = cross(vertices_[outermost(way)], way);
    return way != Vec{} &&
           std::all_of(hull.begin(), hull.end(), [&](Vec p) { return cross(p, way) >= side; });
  };
  for (const Vec from : hull) {
    if (std::any_of(hull.begin(), hull.end(), [&](Vec to) { return separates(to - from); })) return false;
  }
  for (size_t i = 0; i < count_; ++i) {
    if (separates(vertices_[(i + 1) % count_] - vertices_[i])) return false;
  }
  return true;
}

Shells::Shells(const Terrain& rock, int32_t radius) : disc_(radius), walls_(packedBands(rock, disc_)) {
  for (uint32_t i = 0; i < rock.packedRocks(); ++i) {
    if (rock.changed(i)) forget(i);
  }
}

void Shells::cover(const Terrain& rock, Box box) {
  rock.anyChanged(box.grown(disc_.reach()), [&](const Edge& edge) {
    const uint32_t near = rockOf(edge.id);
    if (walls_.edgesOf(near).empty()) {
      band_.clear();
      appendBand(band_, disc_, rock.edgesOf(near));
      walls_.set(near, band_);
    }
    return false;
  });
}

}  // namespace clew::rope::detail
