#pragma once

#include <map>
#include <span>
#include <string_view>

#include "ui/draw/color.hpp"
#include "ui/draw/geometry.hpp"

namespace clew::ui {

enum class Blend : uint8_t { Normal, Add, Multiply };

/// The drawing interface that each platform implements, in device pixels. Screens use it through a Painter.
/// Each primitive has three implementations, so add one only when a screen needs it.
class Canvas {
 public:
  virtual ~Canvas() = default;

  /// A simple polygon of either winding, with smooth edges.
  virtual void fill(std::span<const Vec> outline, Color color) = 0;
  /// With round joins and ends. Where a translucent line meets itself, it may show darker.
  virtual void stroke(std::span<const Vec> line, float width, Color color) = 0;
  /// A rectangle on whole pixels.
  virtual void gradient(Rect rect, Color top, Color bottom) = 0;

  /// Draws a square picture from `art()`, rasterised at `pixels` a side. `place` maps the unit square to its
  /// position. Only white pictures take a tint other than white.
  virtual void sprite(std::string_view name, int pixels, const Matrix& place, Color tint) = 0;

  /// Draws one line of text, with an em of `pixels`. `place` maps the origin to the left end of its baseline.
  virtual void text(std::string_view line, int pixels, bool bold, const Matrix& place, Color color) = 0;
  virtual float measure(std::string_view line, int pixels, bool bold) = 0;

  virtual void setClip(Rect rect) = 0;
  /// Blend::Multiply works only for layers.
  virtual void setBlend(Blend blend) = 0;

  /// Sends drawing to an opaque offscreen picture until endLayer, after which the clip must be set again.
  virtual void beginLayer(int id, int width, int height, Color background) = 0;
  virtual void endLayer() = 0;
  /// Stretches a layer smoothly over the rectangle.
  virtual void drawLayer(int id, Rect rect) = 0;

  /// Whether showing a cached layer costs less than drawing its shapes again.
  virtual bool cachesLayers() const = 0;
  /// A stamp that identifies the contents of each cached layer, by the layer's id.
  std::map<int, uint64_t> layerStamps;
};

}  // namespace clew::ui
