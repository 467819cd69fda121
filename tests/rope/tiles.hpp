// Worlds of square tiles. They are all seams and pinches, and what is right in them can be found by counting.
#pragma once

#include <clew/rope.hpp>

#include <array>
#include <set>

#include "core/random.hpp"

namespace clew::rope {

class Tiles {
 public:
  static constexpr int kSide = 6;

  /// Rectangles of whole tiles, which touch and overlap at random. Each tile is `size` wide.
  Tiles(core::Random& random, int size) : size_(size) {
    for (int count = 3 + random.below(10); count > 0; --count) {
      const int left = 1 + random.below(kSide - 1);
      const int top = 1 + random.below(kSide - 1);
      const int right = left + 1 + random.below(3) / 2;
      const int bottom = top + 1 + random.below(3) / 2;
      rocks.push_back(box({left * size, top * size}, {right * size, bottom * size}));
      for (int x = left; x < right; ++x) {
        for (int y = top; y < bottom; ++y) solid_.insert({x, y});
      }
    }
  }

  std::vector<Polygon> rocks;

  [[nodiscard]] Point anywhere(core::Random& random) const {
    const int x = random.below((kSide + 2) * size_);
    return {x, random.below((kSide + 2) * size_)};
  }

  /// Samples the segment finely enough to land on every line of the lattice, and between each two.
  [[nodiscard]] bool clear(Point a, Point b) const {
    const int parts = 2 * std::max(std::abs(b.x - a.x), 1) * std::max(std::abs(b.y - a.y), 1);
    for (int i = 0; i <= parts; ++i) {
      const auto [upLeft, upRight, downLeft, downRight] =
          around(a.x * parts + (b.x - a.x) * i, a.y * parts + (b.y - a.y) * i, parts * size_);
      if (upLeft && upRight && downLeft && downRight) return false;
      const bool passing = a != b && i > 0 && i < parts;
      if (passing && ((upLeft && downRight) || (upRight && downLeft))) return false;
    }
    return true;
  }

 private:
  /// Whether there is rock just beside a point in each diagonal direction. A tile is `tile` wide.
  [[nodiscard]] std::array<bool, 4> around(int x, int y, int tile) const {
    const auto at = [&](int dx, int dy) { return solid_.contains({(x + dx) / tile, (y + dy) / tile}); };
    return {at(-1, -1), at(0, -1), at(-1, 0), at(0, 0)};
  }

  int size_;
  std::set<std::pair<int, int>> solid_;
};

}  // namespace clew::rope
