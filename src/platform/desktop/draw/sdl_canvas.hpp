#pragma once

#include <map>

#include "platform/desktop/draw/mesh.hpp"
#include "platform/desktop/draw/typesetter.hpp"
#include "ui/draw/canvas.hpp"

namespace clew::desktop {

class SdlCanvas final : public ui::Canvas {
 public:
  explicit SdlCanvas(SDL_Renderer* renderer) : renderer_(renderer) {}

  /// Sends what is still waiting to the renderer.
  void endFrame();
  /// Call this when the graphics device has lost its textures.
  void forgetTextures();

  void fill(std::span<const ui::Vec> outline, ui::Color color) override { mesh_.fill(outline, color); }
  void stroke(std::span<const ui::Vec> line, float width, ui::Color color) override {
    mesh_.stroke(line, width, color);
  }
  void gradient(ui::Rect rect, ui::Color top, ui::Color bottom) override {
    mesh_.gradient(rect, top, bottom);
  }
  void sprite(std::string_view name, int pixels, const ui::Matrix& place, ui::Color tint) override;
  void text(std::string_view line, int pixels, bool bold, const ui::Matrix& place, ui::Color color) override;
  float measure(std::string_view line, int pixels, bool bold) override {
    return typesetter_.measure(line, pixels, bold);
  }
  void setClip(ui::Rect rect) override;
  void setBlend(ui::Blend blend) override;
  void beginLayer(int id, int width, int height, ui::Color background) override;
  void endLayer() override;
  void drawLayer(int id, ui::Rect rect) override;
  /// Caching layers gains nothing, since a GPU redraws the shapes cheaply.
  bool cachesLayers() const override { return false; }

 private:
  void flush();
  void drawTexture(SDL_Texture* texture, ui::Rect rect, const ui::Matrix& place, ui::Color tint);

  SDL_Renderer* renderer_;
  Mesh mesh_;  // shapes gather here until something else must be drawn over them
  Typesetter<Texture> typesetter_;
  std::map<std::pair<std::string, int>, Texture> sprites_;
  std::map<int, Texture> layers_;
  SDL_Rect clip_{};
  SDL_BlendMode blend_ = SDL_BLENDMODE_BLEND;
};

}  // namespace clew::desktop
