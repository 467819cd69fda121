#include "platform/desktop/draw/sdl_canvas.hpp"

#include <array>

#include "platform/desktop/draw/pictures.hpp"

namespace clew::desktop {

using namespace ui;

static_assert(sizeof(Color) == sizeof(SDL_Color), "a mesh's colours go to SDL as they are");

void SdlCanvas::flush() {
  if (mesh_.indices().empty()) return;
  const Mesh::Vertex& first = mesh_.vertices().front();
  SDL_SetRenderDrawBlendMode(renderer_, blend_);
  SDL_RenderGeometryRaw(renderer_, nullptr, &first.at.x, sizeof first,
                        reinterpret_cast<const SDL_Color*>(&first.color), sizeof first, nullptr, 0,
                        static_cast<int>(mesh_.vertices().size()), mesh_.indices().data(),
                        static_cast<int>(mesh_.indices().size()), sizeof(int));
  mesh_.clear();
}

void SdlCanvas::endFrame() {
  flush();
  typesetter_.endFrame();
  clip_ = {};  // a resize may reset the renderer's clip
}

void SdlCanvas::forgetTextures() {
  layerStamps.clear();
  sprites_.clear();
  layers_.clear();
  typesetter_.clear();
}

void SdlCanvas::drawTexture(SDL_Texture* texture, Rect rect, const Matrix& place, Color tint) {
  if (texture == nullptr) return;
  flush();
  std::array<SDL_Vertex, 4> corners{};
  for (size_t i = 0; i < corners.size(); ++i) {
    const Vec uv{i == 1 || i == 2 ? 1.F : 0.F, i >= 2 ? 1.F : 0.F};
    const Vec at = place(rect.corner() + Vec{rect.w * uv.x, rect.h * uv.y});
    corners[i] = {{at.x, at.y}, {tint.r, tint.g, tint.b, tint.a}, {uv.x, uv.y}};
  }
  constexpr std::array kIndices{0, 1, 2, 0, 2, 3};
  SDL_SetTextureBlendMode(texture, blend_);
  SDL_RenderGeometry(renderer_, texture, corners.data(), corners.size(), kIndices.data(), kIndices.size());
}

void SdlCanvas::sprite(std::string_view name, int pixels, const Matrix& place, Color tint) {
  Texture& texture = sprites_[{std::string(name), pixels}];
  if (!texture) texture.reset(SDL_CreateTextureFromSurface(renderer_, renderPicture(name, pixels).get()));
  drawTexture(texture.get(), {0, 0, 1, 1}, place, tint);
}

void SdlCanvas::text(std::string_view line, int pixels, bool bold, const Matrix& place, Color color) {
  const auto upload = [this](SDL_Surface& surface) {
    return Texture(SDL_CreateTextureFromSurface(renderer_, &surface));
  };
  if (const auto* set = typesetter_.render(line, pixels, bold, upload))
    drawTexture(set->picture.get(), set->rect, place, color);
}

void SdlCanvas::setClip(Rect rect) {
  const SDL_Rect clip{static_cast<int>(rect.x), static_cast<int>(rect.y), static_cast<int>(rect.w),
                      static_cast<int>(rect.h)};
  if (SDL_RectEquals(&clip, &clip_) == SDL_TRUE) return;
  flush();
  clip_ = clip;
  SDL_RenderSetClipRect(renderer_, &clip_);
}

void SdlCanvas::setBlend(Blend blend) {
  const SDL_BlendMode mode =
      std::array{SDL_BLENDMODE_BLEND, SDL_BLENDMODE_ADD, SDL_BLENDMODE_MOD}[static_cast<size_t>(blend)];
  if (mode != blend_) flush();
  blend_ = mode;
}

void SdlCanvas::beginLayer(int id, int width, int height, Color background) {
  flush();
  Texture& layer = layers_[id];
  SDL_Point size{};
  if (layer) SDL_QueryTexture(layer.get(), nullptr, nullptr, &size.x, &size.y);
  if (size.x != width || size.y != height) {
    layer.reset(require(
        SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET, width, height)));
  }
  SDL_SetRenderTarget(renderer_, layer.get());
  SDL_SetRenderDrawColor(renderer_, background.r, background.g, background.b, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer_);
  clip_ = {};
}

void SdlCanvas::endLayer() {
  flush();
  SDL_SetRenderTarget(renderer_, nullptr);
  clip_ = {};
}

void SdlCanvas::drawLayer(int id, Rect rect) {
  flush();
  SDL_Texture* layer = layers_.at(id).get();
  SDL_SetTextureBlendMode(layer, blend_ == SDL_BLENDMODE_BLEND ? SDL_BLENDMODE_NONE : blend_);

  const SDL_FRect target{rect.x, rect.y, rect.w, rect.h};
  SDL_RenderCopyF(renderer_, layer, nullptr, &target);
}

}  // namespace clew::desktop
