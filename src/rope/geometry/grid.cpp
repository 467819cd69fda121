#include "geometry/grid.hpp"

#include <numeric>

namespace clew::rope::detail {
namespace {

constexpr int kSlopeBits = 30;
/// This exceeds the error of a rounded slope over the whole range of coordinates.
constexpr int64_t kSlopeMargin = 4;

}  // namespace

Grid::Profile::Profile(const Triangle& shape) {
  for (size_t i = 0; i < shape.size(); ++i) {
    Point low = shape[i];
    Point high = shape[(i + 1) % shape.size()];
    if (low.y > high.y) std::swap(low, high);
    const Vec way = between(low, high);
    sides_[i] = {low, high, way.y == 0 ? 0 : way.x * (int64_t{1} << kSlopeBits) / way.y};
  }
}

Grid::Range Grid::Profile::across(int64_t low, int64_t high) const {
  Range x{INT32_MAX, INT32_MIN};
  for (const Side& side : sides_) {
    if (side.high.y < low || side.low.y > high) continue;
    const auto at = [&](int64_t y) { return side.low.x + (((y - side.low.y) * side.slope) >> kSlopeBits); };
    const int64_t enter = low <= side.low.y ? side.low.x : at(low);
    const int64_t leave = high >= side.high.y ? side.high.x : at(high);
    x = {std::min(x.first, std::min(enter, leave)), std::max(x.last, std::max(enter, leave))};
  }
  return {x.first - kSlopeMargin, x.last + kSlopeMargin};
}

Grid::Grid(std::span<const Triangle> shapes, size_t cellsPerShape, Cells cells) {
  if (shapes.empty()) return;
  Box bounds{shapes[0][0], shapes[0][0]};
  for (const Triangle& shape : shapes) bounds = bounds.with(shape[0]).with(shape[1]).with(shape[2]);
  layOut(bounds, shapes.size() * cellsPerShape, cells);
  fill(shapes);
}

void Grid::layOut(Box bounds, size_t mostCells, Cells cells) {
  origin_ = bounds.low;
  const Vec size = between(bounds.low, bounds.high);
  for (shiftY_ = 0;; ++shiftY_) {
    shiftX_ = cells == Cells::Rows ? 32 : shiftY_;
    columns_ = (size.x >> shiftX_) + 1;
    rows_ = (size.y >> shiftY_) + 1;
    const bool thinRows = cells == Cells::Rows && rows_ * rows_ > 16 * static_cast<int64_t>(mostCells);
    if (!thinRows && columns_ * rows_ <= static_cast<int64_t>(mostCells)) return;
  }
}

void Grid::fill(std::span<const Triangle> shapes) {
  const auto forEachEntry = [&](auto enter) {
    for (uint32_t item = 0; item < shapes.size(); ++item) {
      anyRun(shapes[item], [&](size_t first, size_t last) {
        for (size_t cell = first; cell <= last; ++cell) enter(cell, item);
        return false;
      });
    }
  };
  starts_.assign(static_cast<size_t>(columns_ * rows_) + 1, 0);
  forEachEntry([&](size_t cell, uint32_t) { ++starts_[cell]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  items_.resize(starts_.back());
  forEachEntry([&](size_t cell, uint32_t item) { items_[--starts_[cell]] = item; });
}

// A sweep down and a sweep back, each taking from the four neighbours that it has already passed.
void Grid::measureClearance() {
  if (starts_.empty()) return;
  rings_.resize(starts_.size() - 1);
  for (size_t cell = 0; cell < rings_.size(); ++cell)
    rings_[cell] = starts_[cell] == starts_[cell + 1] ? UINT8_MAX : 0;
  const auto at = [&](int64_t column, int64_t row) -> int {
    const bool within = column >= 0 && column < columns_ && row >= 0 && row < rows_;
    return within ? rings_[static_cast<size_t>(row * columns_ + column)] : UINT8_MAX;
  };
  for (const int back : {-1, 1}) {
    for (int64_t row = back < 0 ? 0 : rows_ - 1; row >= 0 && row < rows_; row -= back) {
      for (int64_t column = back < 0 ? 0 : columns_ - 1; column >= 0 && column < columns_; column -= back) {
        const int least = std::min({at(column + back, row), at(column - 1, row + back),
                                    at(column, row + back), at(column + 1, row + back)});
        rings_[static_cast<size_t>(row * columns_ + column)] =
            static_cast<uint8_t>(std::min(at(column, row), least + 1));
      }
    }
  }
}

}  // namespace clew::rope::detail
