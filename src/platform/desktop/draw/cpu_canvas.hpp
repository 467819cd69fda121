#pragma once

#include <map>

#include "platform/desktop/draw/coverage.hpp"
#include "platform/desktop/draw/typesetter.hpp"
#include "ui/draw/canvas.hpp"

namespace clew::desktop {

/// A software rasteriser. With no GPU, it is several times faster than drawing triangles through SDL.
class CpuCanvas final : public ui::Canvas {
 public:
  /// The screen's pixels must stay valid until endFrame.
  void beginFrame(PixelView screen);
  void endFrame() { typesetter_.endFrame(); }

  void fill(std::span<const ui::Vec> outline, ui::Color color) override;
  void stroke(std::span<const ui::Vec> line, float width, ui::Color color) override;
  void gradient(ui::Rect rect, ui::Color top, ui::Color bottom) override;
  void sprite(std::string_view name, int pixels, const ui::Matrix& place, ui::Color tint) override;
  void text(std::string_view line, int pixels, bool bold, const ui::Matrix& place, ui::Color color) override;
  float measure(std::string_view line, int pixels, bool bold) override {
    return typesetter_.measure(line, pixels, bold);
  }
  void setClip(ui::Rect rect) override { clip_ = target_.box().within(rect); }
  void setBlend(ui::Blend blend) override { blend_ = blend; }
  void beginLayer(int id, int width, int height, ui::Color background) override;
  void endLayer() override { aimAt(screen_); }
  void drawLayer(int id, ui::Rect rect) override;
  bool cachesLayers() const override { return true; }

 private:
  void aimAt(PixelView target);

  PixelView screen_;
  PixelView target_;
  Box clip_;
  ui::Blend blend_ = ui::Blend::Normal;
  Coverage coverage_;
  Typesetter<Bitmap> typesetter_;
  std::map<std::pair<std::string, int>, Bitmap> sprites_;
  std::map<int, Bitmap> layers_;
};

}  // namespace clew::desktop
