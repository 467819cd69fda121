// A uniform grid that finds the segments near a box or a triangle.
#pragma once

#include <span>
#include <vector>

#include "geometry/geometry.hpp"

namespace clew::rope::detail {

/// Everything within `margin` of a segment, along both axes.
struct Strip {
  Point a;
  Point b;
  int64_t margin;
};

inline Box boxRound(Box box) { return box; }
inline Box boxRound(const Triangle& shape) { return boxOf(shape[0], shape[1]).with(shape[2]); }
inline Box boxRound(const Strip& strip) { return boxOf(strip.a, strip.b).grown(strip.margin); }

/// A query visits the index of every shape that it meets, and of some that are only near. A
/// shape that spans several cells may be visited more than once. If the visitor returns true,
/// the query stops and returns true.
class Grid {
 public:
  enum class Cells { Squares, Rows };

  Grid() = default;
  Grid(std::span<const Triangle> shapes, size_t cellsPerShape, Cells cells = Cells::Squares);

  /// `area` is a Box, a Triangle or a Strip.
  template <class Area, class Visit>
  bool any(const Area& area, Visit visit) const {
    return anyRun(area, [&](size_t first, size_t last) { return anyItem(first, last, visit); });
  }

  /// Lets clearance() answer. The cells must be squares.
  void measureClearance();
  /// Nothing is within this distance of the point along both axes. It errs low, by up to two cells.
  [[nodiscard]] int64_t clearance(Point p) const {
    if (rings_.empty()) return INT32_MAX;
    const int64_t column = std::clamp((int64_t{p.x} - origin_.x) >> shiftX_, int64_t{0}, columns_ - 1);
    const int64_t row = std::clamp((int64_t{p.y} - origin_.y) >> shiftY_, int64_t{0}, rows_ - 1);
    return (rings_[static_cast<size_t>(row * columns_ + column)] - 1) * (int64_t{1} << shiftY_);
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
  bool anyRun(const Strip& strip, VisitRun visit) const {
    return anyRun(boxRound(strip), {strip.a, strip.a, strip.b}, strip.margin, visit);
  }

  template <class VisitRun>
  bool anyRun(const Triangle& shape, VisitRun visit) const {
    return anyRun(boxRound(shape), shape, 0, visit);
  }

  template <class VisitRun>
  bool anyRun(Box box, const Triangle& shape, int64_t margin, VisitRun& visit) const {
    const Range rows = rowsOf({box.low.y, box.high.y});
    const Range columns = columnsOf({box.low.x, box.high.x});
    if (rows.last - rows.first < 2 || columns.last - columns.first < 2) return anyRun(box, visit);
    const Profile profile(shape);
    for (int64_t row = rows.first; row <= rows.last; ++row) {
      const int64_t low = origin_.y + (row << shiftY_);
      const Range x = profile.across(low - margin, low + (int64_t{1} << shiftY_) + margin);
      if (visitRow(row, columnsOf({x.first - margin, x.last + margin}), visit)) return true;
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
  std::vector<uint8_t> rings_;  // how many cells away the nearest that holds anything is
};

}  // namespace clew::rope::detail
