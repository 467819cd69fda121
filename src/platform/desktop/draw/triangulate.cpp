#include "platform/desktop/draw/triangulate.hpp"

namespace clew::desktop {

using ui::Vec;

namespace {

/// The corners that are not yet cut off, as a ring.
class Ring {
 public:
  explicit Ring(std::span<const Vec> points) : points_(points), winding_(signedArea(points) > 0 ? 1 : -1) {
    const size_t size = points.size();
    links_.reserve(size);
    for (size_t i = 0; i < size; ++i) links_.push_back({(i + size - 1) % size, (i + 1) % size});
    for (size_t i = 0; i < size; ++i) {
      if (isReflex(i)) reflex_.push_back(i);
    }
  }

  size_t before(size_t i) const { return links_[i].before; }
  size_t after(size_t i) const { return links_[i].after; }

  /// Only a reflex corner can be the first to poke into an ear.
  bool isEar(size_t i) const {
    const Vec a = points_[before(i)];
    const Vec b = points_[i];
    const Vec c = points_[after(i)];
    return !isReflex(i) && std::none_of(reflex_.begin(), reflex_.end(), [&](size_t other) {
      const Vec p = points_[other];
      return side(c, a, p) >= 0 && side(a, b, p) >= 0 && side(b, c, p) >= 0 && p != a && p != b && p != c;
    });
  }

  void cut(size_t i) {
    const Link link = links_[i];
    links_[link.before].after = link.after;
    links_[link.after].before = link.before;
    std::erase_if(reflex_, [&](size_t other) {
      return other == i || ((other == link.before || other == link.after) && bend(other) > 0);
    });
  }

 private:
  struct Link {
    size_t before;
    size_t after;
  };

  float side(Vec a, Vec b, Vec p) const { return cross(b - a, p - a) * winding_; }
  float bend(size_t i) const { return side(points_[before(i)], points_[i], points_[after(i)]); }
  bool isReflex(size_t i) const { return bend(i) < 0; }

  std::span<const Vec> points_;
  float winding_;
  std::vector<Link> links_;
  std::vector<size_t> reflex_;
};

}  // namespace

float signedArea(std::span<const Vec> outline) {
  float twice = 0;
  for (size_t i = 2; i < outline.size(); ++i)
    twice += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
  return twice / 2;
}

std::vector<size_t> triangulate(std::span<const Vec> outline) {
  std::vector<size_t> corners;
  corners.reserve(3 * outline.size());
  Ring ring(outline);
  size_t at = 0;
  for (size_t left = outline.size(); left >= 3; --left) {
    for (size_t tried = 0; tried < left && !ring.isEar(at); ++tried) at = ring.after(at);
    corners.insert(corners.end(), {ring.before(at), at, ring.after(at)});
    ring.cut(at);
    // Skipping a corner gives plump triangles, which fill faster than a fan of slivers.
    at = ring.after(ring.after(at));
  }
  return corners;
}

}  // namespace clew::desktop
