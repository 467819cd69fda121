#include "platform/desktop/draw/coverage.hpp"

namespace clew::desktop {

using namespace ui;

namespace {

/// The x at which a line crosses `y`. It uses doubles, since the ends may be so far off that
/// floats would miss by pixels.
float xAt(Vec a, Vec b, float y) {
  if (std::abs(b.y - y) < std::abs(a.y - y)) std::swap(a, b);
  return real(a.x + (double{b.x} - a.x) * (double{y} - a.y) / (double{b.y} - a.y));
}

float yAt(Vec a, Vec b, float x) { return xAt({a.y, a.x}, {b.y, b.x}, x); }

}  // namespace

void Coverage::trace(std::span<const Vec> outline) {
  // An edge on the right side of the box writes to two cells beyond it.
  columns_ = static_cast<size_t>(box_.width()) + 2;
  words_ = (columns_ + kWordBits - 1) / kWordBits;
  const auto rows = static_cast<size_t>(box_.height());
  cells_.resize(std::max(cells_.size(), rows * columns_));
  touched_.resize(std::max(touched_.size(), rows * words_));

  const Vec corner{real(box_.left), real(box_.top)};
  Vec from = outline.back() - corner;
  for (const Vec point : outline) clipEdge(std::exchange(from, point - corner), point - corner);
}

void Coverage::clipEdge(Vec from, Vec to) {
  const float sign = from.y < to.y ? 1 : -1;
  if (sign < 0) std::swap(from, to);
  const Vec size{real(box_.width()), real(box_.height())};
  if (from.y == to.y || to.y <= 0 || from.y >= size.y) return;
  const Vec top = from.y < 0 ? Vec{xAt(from, to, 0), 0} : from;
  const Vec bottom = to.y > size.y ? Vec{xAt(from, to, size.y), size.y} : to;
  if (std::min(top.x, bottom.x) >= size.x) return;
  if (std::max(top.x, bottom.x) <= 0) return addEdge({0, top.y}, {0, bottom.y}, sign);

  const auto inside = [&](Vec end) {
    const float x = std::clamp(end.x, 0.F, size.x);
    return x == end.x ? end : Vec{x, std::clamp(yAt(top, bottom, x), top.y, bottom.y)};
  };
  const Vec first = inside(top);
  const Vec last = inside(bottom);
  addEdge(first, last, sign);
  // What lies to the left still covers its rows, as if it ran down the side of the box.
  if (top.x < 0) addEdge({0, top.y}, first, sign);
  if (bottom.x < 0) addEdge(last, {0, bottom.y}, sign);
}

void Coverage::addEdge(Vec from, Vec to, float sign) {
  if (to.y - from.y < 1e-6F) return;
  const float slope = (to.x - from.x) / (to.y - from.y);
  const float width = real(box_.width());
  Vec at = from;
  for (auto row = static_cast<int>(from.y); at.y < to.y; ++row) {
    const float y = std::min(real(row + 1), to.y);
    const float x = std::clamp(from.x + (y - from.y) * slope, 0.F, width);
    addSlice(static_cast<size_t>(row), std::min(at.x, x), std::max(at.x, x), (y - at.y) * sign);
    at = {x, y};
  }
}

inline void Coverage::addSlice(size_t y, float left, float right, float drop) {
  float* cells = &cells_[y * columns_];
  uint64_t* touched = &touched_[y * words_];
  const auto add = [=](int column, float change) {
    const auto x = static_cast<size_t>(column);
    cells[x] += change;
    touched[x / kWordBits] |= uint64_t{1} << x % kWordBits;
  };
  // A piece covers what is right of its middle in its own pixel, and leaves the rest to the next.
  int column = static_cast<int>(left);
  float owed = 0;
  const auto addPiece = [&](float end, float pieceDrop) {
    const float rest = pieceDrop * ((left + end) / 2 - real(column));
    add(column++, pieceDrop - rest + std::exchange(owed, rest));
    drop -= pieceDrop;
    left = end;
  };
  if (real(column + 1) < right) {
    const float dropPerPixel = drop / (right - left);
    while (real(column + 1) < right) addPiece(real(column + 1), (real(column + 1) - left) * dropPerPixel);
  }
  addPiece(right, drop);
  add(column, owed);
}

}  // namespace clew::desktop
