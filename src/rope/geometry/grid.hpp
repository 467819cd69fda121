// A uniform grid that finds the segments near a box or a triangle.
#pragma once

#include <span>
#include <vector>

#include "geometry/geometry.hpp"

namespace clew::rope::detail {

/// A query visits the index of every shape that it meets, and of some that are only near. A
/// shape that spans several cells may be visited more than once. If the visitor returns true,
/// the query stops and returns true.
class Grid {
 public:
  enum class Cells { Squares, Rows };

  Grid() = default;
  Grid(std::span<const Triangle> shapes, size_t cellsPerShape, Cells cells = Cells::Squares);

  template <class Visit>
  bool any(Box box, Visit visit) const {
    return anyRun(box, [&](size_t first, size_t last) { return anyItem(first, last, visit); });
  }

  template <class Visit>
  bool any(const Triangle& shape, Visit visit) const {
    return anyRun(shape, [&](size_t first, size_t last) { return anyItem(first, last, visit); });
  }

  /// True only if nothing is near the box.
  [[nodiscard]] bool empty(Box box) const {
    return !anyRun(box, [&](size_t first, size_t last) { return starts_[first] != starts_[last + 1]; });
  }

 private:
  /// Both ends included; empty when first > last.
  struct Range {
    int64_t first;
    int64_t last;
  };

  /// Tells how far a triangle reaches left and right between two heights, erring outward.
  class Profile {
   public:
    explicit Profile(const Triangle& shape);
    [[nodiscard]] Range across(int64_t low, int64_t high) const;

   private:
    struct Side {
      Point low;
      Point high;
      int64_t slope;
    };
    std::array<Side, 3> sides_{};
  };

  [[nodiscard]] Range columnsOf(Range x) const {
    return {std::max(x.first - origin_.x, int64_t{0}) >> shiftX_,
            std::min((x.last - origin_.x) >> shiftX_, columns_ - 1)};
  }
  [[nodiscard]] Range rowsOf(Range y) const {
    return {std::max(y.first - origin_.y, int64_t{0}) >> shiftY_,
            std::min((y.last - origin_.y) >> shiftY_, rows_ - 1)};
  }

  /// Neighbouring cells store their items contiguously, so a query reads one run of cells from each row.
  template <class VisitRun>
  bool visitRow(int64_t row, Range columns, VisitRun& visit) const {
    return columns.first <= columns.last && visit(static_cast<size_t>(row * columns_ + columns.first),
                                                  static_cast<size_t>(row * columns_ + columns.last));
  }

  template <class VisitRun>
  bool anyRun(Box box, VisitRun visit) const {
    const Range rows = rowsOf({box.low.y, box.high.y});
    const Range columns = columnsOf({box.low.x, box.high.x});
    for (int64_t row = rows.first; row <= rows.last; ++row) {
      if (visitRow(row, columns, visit)) return true;
    }
    return false;
  }

  template <class VisitRun>
  bool anyRun(const Triangle& shape, VisitRun visit) const {
    const Box box = boxOf(shape[0], shape[1]).with(shape[2]);
    const Range rows = rowsOf({box.low.y, box.high.y});
    const Range columns = columnsOf({box.low.x, box.high.x});
    if (rows.last - rows.first < 2 || columns.last - columns.first < 2) return anyRun(box, visit);
    const Profile profile(shape);
    for (int64_t row = rows.first; row <= rows.last; ++row) {
      const int64_t low = origin_.y + (row << shiftY_);
      if (visitRow(row, columnsOf(profile.across(low, low + (int64_t{1} << shiftY_))), visit)) return true;
    }
    return false;
  }

  template <class Visit>
  bool anyItem(size_t firstCell, size_t lastCell, Visit& visit) const {
    for (uint32_t i = starts_[firstCell]; i < starts_[lastCell + 1]; ++i) {
      if (visit(items_[i])) return true;
    }
    return false;
  }

  void layOut(Box bounds, size_t mostCells, Cells cells);
  void fill(std::span<const Triangle> shapes);

  Point origin_;
  int shiftX_ = 0;
  int shiftY_ = 0;
  int64_t columns_ = 0;
  int64_t rows_ = 0;
  std::vector<uint32_t> starts_;  // where each cell's items begin, and then where they all end
  std::vector<uint32_t> items_;
};

}  // namespace clew::rope::detail
