#pragma once

#include <utf8/checked.h>

#include "platform/desktop/draw/cpu_canvas.hpp"

namespace clew::test {

inline bool isInFont(std::string_view text) {
  static TTF_Font* const kFont =
      (TTF_Init(), TTF_OpenFontRW(desktop::streamOf(core::findAsset(desktop::fonts(), "regular")), 1, 16));
  for (auto next = text.begin(); next != text.end();) {
    const uint32_t character = utf8::next(next, text.end());
    if (character != '\n' && TTF_GlyphIsProvided32(kFont, character) == 0) return false;
  }
  return true;
}

/// Paints real pixels in the real font, and notes what is wrong with the texts that end up in view.
class Inspector final : public ui::Canvas {
 public:
  /// `zoom` is device pixels to a logical unit.
  Inspector(ui::Vec size, float zoom)
      : screen_(static_cast<int>(size.x), static_cast<int>(size.y)),
        whole_{0, 0, size.x, size.y},
        zoom_(zoom) {
    TTF_Init();
  }

  void beginFrame() {
    canvas_.endFrame();
    canvas_.beginFrame(screen_.sheet());
    texts_.clear();
  }

  desktop::Bitmap& screen() { return screen_; }
  size_t countTexts() const { return texts_.size(); }

  std::vector<std::string> faults() const {
    std::vector<std::string> found;
    for (const Text& text : texts_) {
      if (!text.fault.empty()) found.push_back(text.line + ": " + text.fault);
      for (const Text& later : std::span(&text + 1, texts_.data() + texts_.size())) {
        if (text.box.inset(zoom_).overlaps(later.box)) found.push_back(text.line + ": under " + later.line);
      }
    }
    return found;
  }

  void text(std::string_view line, int pixels, bool bold, const ui::Matrix& place, ui::Color color) override {
    const ui::Rect box =
        place(ui::Rect{0, -0.72F * ui::real(pixels), measure(line, pixels, bold), 0.8F * ui::real(pixels)});
    // What is dimmed cannot be used, or is a shadow, and need not be read.
    if (color.a > 128 && box.overlaps(clip_))
      texts_.push_back({std::string(line), box.intersection(clip_), faultOf(line, pixels, box, color)});
    canvas_.text(line, pixels, bold, place, color);
  }

  void fill(std::span<const ui::Vec> outline, ui::Color color) override {
    const desktop::Box box = screen_.sheet().box().around(outline);
    cover({ui::real(box.left), ui::real(box.top), ui::real(box.width()), ui::real(box.height())}, color);
    canvas_.fill(outline, color);
  }

  void gradient(ui::Rect rect, ui::Color top, ui::Color bottom) override {
    if (top.a > 0 && bottom.a > 0) cover(rect, top);
    canvas_.gradient(rect, top, bottom);
  }

  void stroke(std::span<const ui::Vec> line, float width, ui::Color color) override {
    canvas_.stroke(line, width, color);
  }
  void sprite(std::string_view name, int pixels, const ui::Matrix& place, ui::Color tint) override {
    canvas_.sprite(name, pixels, place, tint);
  }
  float measure(std::string_view line, int pixels, bool bold) override {
    return canvas_.measure(line, pixels, bold);
  }
  void setClip(ui::Rect rect) override { canvas_.setClip(clip_ = rect); }
  void setBlend(ui::Blend blend) override { canvas_.setBlend(blend); }
  void beginLayer(int id, int width, int height, ui::Color background) override {
    inLayer_ = true;
    canvas_.beginLayer(id, width, height, background);
  }
  void endLayer() override {
    inLayer_ = false;
    canvas_.endLayer();
  }
  void drawLayer(int id, ui::Rect rect) override { canvas_.drawLayer(id, rect); }
  bool cachesLayers() const override { return true; }

 private:
  static constexpr float kSmallest = 10;

  struct Text {
    std::string line;
    ui::Rect box;
    std::string fault;
  };

  /// A panel or a veil puts the texts under it out of view.
  void cover(ui::Rect rect, ui::Color color) {
    if (inLayer_ || color.a < 100 || std::min(rect.w, rect.h) < 30 * zoom_) return;
    std::erase_if(texts_, [&](const Text& text) { return rect.intersection(clip_).overlaps(text.box); });
  }

  std::string faultOf(std::string_view line, int pixels, ui::Rect box, ui::Color color) const {
    if (!isInFont(line)) return "a glyph is missing";
    if (ui::real(pixels) < kSmallest * zoom_ - 0.5F)
      return "squeezed to " + std::to_string(ui::real(pixels) / zoom_);
    const ui::Rect room = clip_.inset(-1.5F * zoom_);
    // A view that scrolls, or a picture, may end half way through a line.
    const bool cutAcross = box.y < room.y || box.bottom() > room.bottom();
    if (box.x < room.x || box.right() > room.right() || (cutAcross && clip_ == whole_)) return "cut off";
    const float ratio = contrastOf(box.intersection(clip_), color);
    return ratio < 4.5F ? "contrast " + std::to_string(ratio) : "";
  }

  /// Against all but the worst twentieth of the pixels behind it.
  float contrastOf(ui::Rect rect, ui::Color ink) const {
    const desktop::Box box = desktop::Box{0, 0, screen_.width(), screen_.height()}.within(rect);
    const int step = static_cast<int>(3 * zoom_);
    std::vector<float> ratios;
    for (int y = box.top; y < box.bottom; y += step) {
      for (int x = box.left; x < box.right; x += step) {
        const ui::Color ground = ui::rgb(screen_.row(y)[x]);
        ratios.push_back(contrast(mix(ground, {ink.r, ink.g, ink.b}, ui::real(ink.a) / 255), ground));
      }
    }
    std::sort(ratios.begin(), ratios.end());
    return ratios.empty() ? 21 : ratios[ratios.size() / 20];
  }

  desktop::Bitmap screen_;
  desktop::CpuCanvas canvas_;
  ui::Rect whole_;
  float zoom_;
  ui::Rect clip_;
  bool inLayer_ = false;
  std::vector<Text> texts_;
};

}  // namespace clew::test
