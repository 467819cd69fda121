#include "games/dive/caves/sight.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>

// Floating point is safe here: it only rules marks out, and callers test the rest exactly.
namespace clew::dive {
namespace {

/// About this many marks and edges share a square as wide as a column.
constexpr double kCrowd = 4;

struct Spot {
  double x = 0;
  double y = 0;
};

template <class Point>
Spot spotOf(Point point) {
  return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

/// A mark, which has both ends in one place, or a stretch of rock's outline.
struct Feature {
  Spot near;
  Spot far;
  std::optional<size_t> mark = {};

  double length() const { return std::hypot(far.x - near.x, far.y - near.y); }
};

struct Range {
  double low = HUGE_VAL;
  double high = -HUGE_VAL;

  void add(double value) { *this = {std::min(low, value), std::max(high, value)}; }
  double size() const { return std::max(high - low, 0.0); }
};

/// Wide enough that neither the columns nor the pieces of outline outnumber the features by much.
double columnWidth(std::span<const Feature> features) {
  Range across;
  Range down;
  double outline = 0;
  for (const Feature& feature : features) {
    across.add(feature.far.x);
    down.add(feature.far.y);
    outline += feature.length();
  }
  const auto count = static_cast<double>(features.size() + 1);
  return std::max({1.0, std::sqrt(across.size() * down.size() * kCrowd / count),
                   (outline + across.size() + down.size()) / count});
}

std::vector<Feature> cutInto(double longest, std::span<const Feature> features) {
  std::vector<Feature> pieces;
  for (const Feature& whole : features) {
    const int count = 1 + static_cast<int>(whole.length() / longest);
    const auto cut = [&](int i) {
      const double part = static_cast<double>(i) / count;
      return Spot{std::lerp(whole.near.x, whole.far.x, part), std::lerp(whole.near.y, whole.far.y, part)};
    };
    for (int i = 0; i < count; ++i) pieces.push_back({cut(i), cut(i + 1), whole.mark});
  }
  return pieces;
}

/// A beam is a range of slopes. The test has one unit of tolerance, so that rounding cannot hide a spot.
bool isLit(Spot spot, Range beam, Spot eye) {
  const Spot way{spot.x - eye.x, spot.y - eye.y};
  return way.y >= beam.low * way.x - 1 && way.y <= beam.high * way.x + 1;
}

/// The slopes that a piece hides. Its far end must be ahead of the eye.
Range shadowOf(const Feature& piece, Spot eye) {
  const Spot near{piece.near.x - eye.x, piece.near.y - eye.y};
  const Spot far{piece.far.x - eye.x, piece.far.y - eye.y};
  const double first = far.y / far.x;
  const double second =
      near.x > 0 ? near.y / near.x : std::copysign(HUGE_VAL, far.x * near.y - far.y * near.x);
  return {std::min(first, second), std::max(first, second)};
}

/// Adds the parts of a beam that the shadows do not cover.
void addUnshaded(std::vector<Range>& beams, Range beam, std::vector<Range>& shadows) {
  std::erase_if(shadows, [&](Range shadow) {
    return shadow.size() == 0 || shadow.low >= beam.high || shadow.high <= beam.low;
  });
  std::sort(shadows.begin(), shadows.end(), [](Range a, Range b) { return a.low < b.low; });
  for (const Range shadow : shadows) {
    if (shadow.low > beam.low) beams.push_back({beam.low, shadow.low});
    beam.low = std::max(beam.low, shadow.high);
  }
  if (beam.low < beam.high) beams.push_back(beam);
}

/// The cave, turned so that a quarter of the view lies along +x, and cut across into columns.
class Quarter {
 public:
  Quarter(std::span<const Feature> pieces, double width, int turns) : width_(width), turns_(turns) {
    for (const Feature& piece : pieces) {
      across_.add(turned(piece.far).x);
      down_.add(turned(piece.far).y);
    }
    columns_.resize(columnAt(across_.high) + 1);
    for (const Feature& piece : pieces) {
      Feature placed{turned(piece.near), turned(piece.far), piece.mark};
      if (placed.near.x > placed.far.x) std::swap(placed.near, placed.far);
      columns_[columnAt(placed.far.x)].push_back(placed);
    }
    for (std::vector<Feature>& column : columns_)
      std::sort(column.begin(), column.end(), [](auto& a, auto& b) { return a.far.y < b.far.y; });
  }

  /// Sends a beam through one column after another. What it meets in one shades the next.
  void look(Spot from, size_t enough, std::vector<size_t>& seen) const {
    const size_t before = seen.size();
    const Spot eye = turned(from);
    std::vector<Range> beams{{-1, 1}};
    std::vector<Range> next;
    std::vector<Range> shadows;
    for (size_t column = columnAt(eye.x); column < columns_.size() && !beams.empty(); ++column) {
      if (seen.size() - before >= enough) return;
      for (const Range beam : beams) {
        const Range lit = heightsOf(beam, eye, column);
        if (isLeaving(lit, beam)) continue;
        shadows.clear();
        for (const Feature& feature : within(column, lit)) {
          if (feature.mark) {
            if (isLit(feature.far, beam, eye)) seen.push_back(*feature.mark);
          } else if (feature.far.x > eye.x) {
            shadows.push_back(shadowOf(feature, eye));
          }
        }
        addUnshaded(next, beam, shadows);
      }
      beams.swap(next);
      next.clear();
    }
  }

 private:
  Spot turned(Spot spot) const {
    for (int i = 0; i < turns_; ++i) spot = {spot.y, -spot.x};
    return spot;
  }

  size_t columnAt(double x) const {
    return x > across_.low ? static_cast<size_t>((x - across_.low) / width_) : 0;
  }

  /// The range of y that a beam covers in a column, with a margin for pieces that end outside the beam.
  Range heightsOf(Range beam, Spot eye, size_t column) const {
    const double near = across_.low + width_ * static_cast<double>(column) - eye.x;
    const double far = near + width_;
    return {eye.y + std::min(beam.low * near, beam.low * far) - width_,
            eye.y + std::max(beam.high * near, beam.high * far) + width_};
  }

  bool isLeaving(Range lit, Range beam) const {
    return (beam.low >= 0 && lit.low > down_.high) || (beam.high <= 0 && lit.high < down_.low);
  }

  std::span<const Feature> within(size_t column, Range heights) const {
    const std::vector<Feature>& all = columns_[column];
    const auto first =
        std::partition_point(all.begin(), all.end(), [&](auto& f) { return f.far.y < heights.low; });
    const auto last = std::find_if(first, all.end(), [&](auto& f) { return f.far.y > heights.high; });
    return {std::to_address(first), std::to_address(last)};
  }

  double width_;
  int turns_;
  Range across_;
  Range down_;
  std::vector<std::vector<Feature>> columns_;  // by the features' far ends, and each from the top down
};

}  // namespace

Sight sightOf(std::span<const core::Fixed2> marks, std::span<const rope::Polygon> rocks, size_t enough) {
  std::vector<Feature> features;
  features.reserve(marks.size());
  for (size_t i = 0; i < marks.size(); ++i) features.push_back({spotOf(marks[i]), spotOf(marks[i]), i});
  for (const rope::Polygon& rock : rocks) {
    for (size_t i = 0; i < rock.size(); ++i)
      features.push_back({spotOf(rock[i]), spotOf(rock[(i + 1) % rock.size()])});
  }
  const double width = columnWidth(features);
  const std::vector<Feature> pieces = cutInto(width, features);
  const auto quarter = [&](int turns) { return Quarter(pieces, width, turns); };
  return [quarters = std::array{quarter(0), quarter(1), quarter(2), quarter(3)}, enough](core::Fixed2 eye) {
    std::vector<size_t> seen;
    for (const Quarter& each : quarters) each.look(spotOf(eye), enough, seen);
    return seen;
  };
}

}  // namespace clew::dive
