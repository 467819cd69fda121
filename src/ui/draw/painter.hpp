#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/draw/canvas.hpp"

namespace clew::ui {

struct Font {
  float size = 16;
  bool bold = false;
};

enum class Align : uint8_t { Left, Centre, Right };

/// Draws on a Canvas in logical units. It is a small value: each `with` call gives a changed copy.
class Painter {
 public:
  /// `density` is device pixels to a logical unit.
  Painter(Canvas& canvas, Rect screen, float density);

  Painter with(const Matrix& transform) const;
  /// A copy with its origin moved to the nearest whole pixel.
  Painter aligned() const;
  Painter withOpacity(float opacity) const;
  Painter withBlend(Blend blend) const;
  Painter withClip(Rect rect) const;

  /// The size of a device pixel in the present units.
  float pixel() const { return 1 / length(transform_.xAxis); }

  void fill(std::span<const Vec> outline, Color color) const;
  void stroke(std::span<const Vec> line, float width, Color color) const;
  void line(Vec from, Vec to, float width, Color color) const;
  void rect(Rect rect, Color color) const { gradient(rect, color, color); }
  void gradient(Rect rect, Color top, Color bottom) const;
  void roundRect(Rect rect, float radius, Color color) const;
  void roundOutline(Rect rect, float radius, float width, Color color) const;
  /// Paints over what lies outside a rounded rectangle's corners.
  void maskCorners(Rect rect, float radius, Color background) const;
  void circle(Vec centre, float radius, Color color) const;
  /// Clockwise from `from`, in radians.
  void arc(Vec centre, float radius, float from, float sweep, float width, Color color) const;
  void ring(Vec centre, float radius, float width, Color color) const;

  void sprite(std::string_view name, Vec centre, float size, Color tint = kWhite, float radians = 0) const;
  /// A soft spot of light.
  void glow(Vec centre, float radius, Color color) const;

  /// `at` is level with the middle of the capitals.
  void text(std::string_view line, Vec at, Font font, Color color, Align align = Align::Centre) const;
  float measure(std::string_view line, Font font) const;
  /// The font, made smaller if the line is wider than `width` in it.
  Font fitted(std::string_view line, Font font, float width) const;
  enum class Keep : uint8_t { Start, End };
  /// The line, or as much of it as fits in `width` beside an ellipsis.
  std::string elided(std::string_view line, Font font, float width, Keep keep = Keep::Start) const;
  std::vector<std::string> wrap(std::string_view paragraph, Font font, float width) const;

  using Draw = std::function<void(const Painter&)>;

  /// Lets `draw` paint `area` offscreen, at one pixel for every `grain` units. Layers do not nest. A coarse
  /// grain is cheap and blurry, which suits light and glow.
  void paintLayer(int id, Rect area, float grain, Color background, const Draw& draw) const;
  /// Like paintLayer at full resolution, but it does nothing if the layer was last painted with the same
  /// `stamp`. Returns whether it painted.
  bool keepLayer(int id, uint64_t stamp, Rect area, const Draw& draw) const;
  void showLayer(int id, Rect area) const;
  bool cachesLayers() const { return canvas_->cachesLayers(); }

 private:
  /// Sets the canvas's clip and blend mode. Returns null when nothing would be visible.
  Canvas* prepare(Color& color) const;
  std::span<const Vec> placed(std::span<const Vec> points) const;
  std::vector<Vec> roundedOutline(Rect rect, float radius) const;
  void addArc(std::vector<Vec>& points, Vec centre, float radius, float from, float sweep) const;
  int fontPixels(Font font) const;

  Canvas* canvas_;
  float density_;
  Matrix transform_;
  Rect clip_;  // in device pixels
  float opacity_ = 1;
  Blend blend_ = Blend::Normal;
};

}  // namespace clew::ui
