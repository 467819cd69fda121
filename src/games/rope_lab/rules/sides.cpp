#include "games/rope_lab/rules/sides.hpp"

#include <algorithm>

namespace clew::rope_lab {

using rope::Point;

Sides::Sides(const rope::World& world) {
  for (const rope::Polygon& ring : world.rocks()) {
    if (ring.empty()) continue;
    const auto leftmost =
        std::min_element(ring.begin(), ring.end(), [](Point a, Point b) { return a.x < b.x; });
    const auto i = static_cast<size_t>(leftmost - ring.begin());
    rays_.push_back({ring[i], ring[(i + ring.size() - 1) % ring.size()], ring[(i + 1) % ring.size()]});
  }
  std::stable_sort(rays_.begin(), rays_.end(),
                   [](const Ray& a, const Ray& b) { return a.foot.x < b.foot.x; });
}

std::vector<int> Sides::word(std::span<const Point> line) const {
  std::vector<int> crossings;
  for (size_t i = 1; i < line.size(); ++i) extend(crossings, line[i - 1], line[i]);
  return crossings;
}

void Sides::extend(std::vector<int>& word, Point a, Point b) const {
  const int way = a.x < b.x ? 1 : -1;
  if (way < 0) std::swap(a, b);
  const auto firstFrom = [&](int32_t x) {
    const auto left = [&](const Ray& ray) { return ray.foot.x < x; };
    return static_cast<int>(std::partition_point(rays_.begin(), rays_.end(), left) - rays_.begin());
  };
  const int first = firstFrom(a.x);
  const int last = firstFrom(b.x);
  for (int k = 0; k < last - first; ++k) {
    const int index = way > 0 ? first + k : last - 1 - k;
    const Ray& ray = rays_[static_cast<size_t>(index)];
    // A line that touches the foot has the rock wholly on one side.
    int64_t side = cross(a, b, ray.foot);
    if (side == 0) side = cross(a, b, ray.before);
    if (side == 0) side = cross(a, b, ray.after);
    if (side > 0) continue;
    const int letter = way * (index + 1);
    if (!word.empty() && word.back() == -letter) {
      word.pop_back();
    } else {
      word.push_back(letter);
    }
  }
}

}  // namespace clew::rope_lab
