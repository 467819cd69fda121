#pragma once

#include <bit>
#include <utility>

#include "platform/desktop/draw/bitmap.hpp"

namespace clew::desktop {

/// Finds how much of each pixel a polygon covers. Each edge notes, in the cells that it crosses, how the
/// coverage changes from the pixel on the left. Summing along a row then visits those cells alone, so a shape
/// costs as much as its outline is long.
class Coverage {
 public:
  /// Calls `paint(y, left, right, alpha)` for each run of equally covered pixels in the clip, with an alpha
  /// from 1 to 255. What the outline winds round twice is covered once.
  template <class Paint>
  void scan(std::span<const ui::Vec> outline, Box clip, const Paint& paint) {
    box_ = clip.around(outline);
    if (box_.empty()) return;
    trace(outline);
    for (int y = 0; y < box_.height(); ++y) sweep(y, paint);
  }

 private:
  static constexpr size_t kWordBits = 64;

  void trace(std::span<const ui::Vec> outline);
  /// Clips an edge to the box, and adds it. Its ends may be anywhere.
  void clipEdge(ui::Vec from, ui::Vec to);
  /// Adds an edge that runs downward inside the box, with coordinates relative to the box's corner.
  void addEdge(ui::Vec from, ui::Vec to, float sign);
  /// The part of an edge that lies in one row, and rises or falls by `drop` there.
  void addSlice(size_t y, float left, float right, float drop);

  /// Paints one row, and leaves its cells clear for the next shape.
  template <class Paint>
  void sweep(int y, const Paint& paint) {
    float* cells = &cells_[static_cast<size_t>(y) * columns_];
    uint64_t* touched = &touched_[static_cast<size_t>(y) * words_];
    const Box box = box_;
    float sum = 0;
    int alpha = 0;
    int start = 0;
    for (size_t word = 0; word < words_; ++word) {
      for (uint64_t bits = std::exchange(touched[word], 0); bits != 0; bits &= bits - 1) {
        const int column = static_cast<int>(word * kWordBits) + std::countr_zero(bits);
        const int x = std::min(box.left + column, box.right);
        if (alpha > 0 && start < x) paint(box.top + y, start, x, alpha);
        sum += std::exchange(cells[column], 0.F);
        alpha = std::min(static_cast<int>(std::abs(sum) * 510) + 1, 510) / 2;
        start = x;
      }
    }
    if (alpha > 0 && start < box.right) paint(box.top + y, start, box.right, alpha);
  }

  Box box_;
  // Rows are only as long as the shape is wide, which keeps small shapes in the processor's cache.
  size_t columns_ = 0;
  size_t words_ = 0;
  std::vector<float> cells_;
  std::vector<uint64_t> touched_;  // a bit for each cell
};

}  // namespace clew::desktop
