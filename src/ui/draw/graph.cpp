#include "ui/draw/graph.hpp"

#include <numeric>

namespace clew::ui {

void drawCurve(const Painter& paint, Rect rect, std::span<const int32_t> values, int32_t most, Color color,
               bool filled) {
  if (values.size() < 2) return;
  const size_t count = std::clamp<size_t>(static_cast<size_t>(rect.w / 2), 2, values.size());
  std::vector<Vec> line;
  for (size_t i = 0; i < count; ++i) {
    const size_t first = i * values.size() / count;
    const std::span<const int32_t> part = values.subspan(first, (i + 1) * values.size() / count - first);
    const float mean = real(std::accumulate(part.begin(), part.end(), int64_t{0})) / real(part.size());
    line.push_back({rect.x + rect.w * real(i) / real(count - 1),
                    rect.bottom() - rect.h * std::clamp(mean / real(std::max(most, 1)), 0.F, 1.F)});
  }
  if (filled) {
    std::vector<Vec> area = line;
    area.insert(area.end(), {{rect.right(), rect.bottom() + 1}, {rect.x, rect.bottom() + 1}});
    paint.fill(area, color.faded(0.22F));
  }
  paint.stroke(line, filled ? 1.75F : 1.25F, color);
}

}  // namespace clew::ui
