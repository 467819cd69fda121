#include "games/rope_lab/commands/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace clew::rope_lab {
namespace {

constexpr double kLongSide = 960;
constexpr double kMargin = 24;
constexpr double kKeyHeight = 32;
constexpr double kKeyEntryWidth = 110;

struct Stroke {
  const char* name;
  const Line& line;
  const char* style;
};

Line pathOfEnd(const Scene& scene) {
  Line path{scene.base};
  for (const SceneStep& step : scene.steps) {
    if (!step.rock && step.side == rope::Side::End) path.push_back(step.point);
  }
  return path;
}

/// Maps the scene to pixels here, because SVG viewers draw in floats that are too imprecise
/// for its coordinates.
class Frame {
 public:
  Frame(const Scene& scene, const Trace& result) {
    double right = left_ = scene.base.x;
    double bottom = top_ = scene.base.y;
    const double radius = scene.radius.value_or(0);
    const auto cover = [&](const Line& line) {
      for (const rope::Point p : line) {
        left_ = std::min(left_, p.x - radius);
        top_ = std::min(top_, p.y - radius);
        right = std::max(right, p.x + radius);
        bottom = std::max(bottom, p.y + radius);
      }
    };
    cover(pathOfEnd(scene));
    cover(result.slack);
    std::for_each(result.rocks.begin(), result.rocks.end(), cover);
    scale_ = kLongSide / std::max({right - left_, bottom - top_, 1.0});
    width_ = std::max((right - left_) * scale_, 4 * kKeyEntryWidth) + 2 * kMargin;
    height_ = (bottom - top_) * scale_ + 2 * kMargin + kKeyHeight;
  }

  [[nodiscard]] std::string opening() const {
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
                       R"(viewBox="0 0 {0:.0f} {1:.0f}" stroke-linejoin="round">)"
                       "\n"
                       R"(<rect width="{0:.0f}" height="{1:.0f}" fill="#0c2233"/>)"
                       "\n",
                       width_, height_);
  }

  [[nodiscard]] std::string shape(const char* element, const Line& line, const std::string& style) const {
    std::string points;
    for (const rope::Point p : line) points += fmt::format("{:.2f},{:.2f} ", x(p), y(p));
    return fmt::format("<{} points=\"{}\" {}/>\n", element, points, style);
  }

  [[nodiscard]] std::string disc(rope::Point p, int32_t radius, const char* colour) const {
    return fmt::format("<circle cx=\"{:.2f}\" cy=\"{:.2f}\" r=\"{:.2f}\" fill=\"{}\"/>\n", x(p), y(p),
                       std::max(radius * scale_, 5.0), colour);
  }

 private:
  [[nodiscard]] double x(rope::Point p) const { return kMargin + (p.x - left_) * scale_; }
  [[nodiscard]] double y(rope::Point p) const { return kKeyHeight + kMargin + (p.y - top_) * scale_; }

  double left_;
  double top_;
  double scale_;
  double width_;
  double height_;
};

std::string keyEntry(const Stroke& stroke, double left) {
  return fmt::format(R"(<path d="M{} 24h32" {}/><text x="{}" y="29" fill="#e8f0f4" )"
                     R"(font-family="sans-serif" font-size="15">{}</text>)"
                     "\n",
                     left, stroke.style, left + 40, stroke.name);
}

}  // namespace

std::string drawSvg(const Scene& scene, const Trace& result) {
  const Frame frame(scene, result);
  std::string svg = frame.opening();
  for (const Line& rock : result.rocks) svg += frame.shape("polygon", rock, R"(fill="#55636e")");
  const Line path = pathOfEnd(scene);
  const std::array<Stroke, 4> strokes{{
      {"path", path, R"(stroke="#3f7396" stroke-width="1")"},
      {"reel", result.reel, R"(stroke="#63d9a0" stroke-width="2" stroke-dasharray="2 4")"},
      {"rope", result.slack, R"(stroke="#ffb347" stroke-width="3")"},
      {"taut", result.taut, R"(stroke="#ffffff" stroke-width="1.5" stroke-dasharray="8 4")"},
  }};
  double left = kMargin;
  for (const Stroke& stroke : strokes) {
    if (stroke.line.empty()) continue;
    svg += frame.shape("polyline", stroke.line, fmt::format(R"(fill="none" {})", stroke.style));
    svg += keyEntry(stroke, left);
    left += kKeyEntryWidth;
  }
  svg += frame.disc(result.taut.front(), 0, "#ffffff");
  svg += frame.disc(result.taut.back(), scene.radius.value_or(0), "#ff6b57");
  return svg + "</svg>\n";
}

}  // namespace clew::rope_lab
