#include "platform/desktop/typesetter.hpp"

namespace clew::desktop {
namespace {

constexpr int kKeptFrames = 120;
/// Resizing a window asks for size after size.
constexpr size_t kMostFonts = 48;

}  // namespace

TTF_Font* Typesetter::font(int pixels, bool bold) {
  auto& font = fonts_[{pixels, bold}];
  if (!font) {
    font.reset(
        require(TTF_OpenFontRW(streamOf(core::findAsset(fonts(), bold ? "bold" : "regular")), 1, pixels)));
    TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
  }
  return font.get();
}

Typesetter::Entry& Typesetter::entry(std::string_view text, int pixels, bool bold) {
  const auto [found, added] =
      lines_.try_emplace(std::to_string(pixels) + (bold ? 'b' : 'r') + std::string(text));
  if (added) {
    int width = 0;
    TTF_SizeUTF8(font(pixels, bold), std::string(text).c_str(), &width, nullptr);
    found->second.width = ui::real(width);
  }
  found->second.lastFrame = frame_;
  return found->second;
}

Typesetter::Line Typesetter::render(SDL_Renderer* renderer, std::string_view text, int pixels, bool bold) {
  Entry& line = entry(text, pixels, bold);
  if (!line.texture && line.width > 0) {
    TTF_Font* face = font(pixels, bold);
    const Surface surface(
        require(TTF_RenderUTF8_Blended(face, std::string(text).c_str(), {255, 255, 255, 255})));
    line.texture.reset(SDL_CreateTextureFromSurface(renderer, surface.get()));
    line.rect = {0, -ui::real(TTF_FontAscent(face)), ui::real(surface->w), ui::real(surface->h)};
  }
  return {line.texture.get(), line.rect};
}

void Typesetter::endFrame() {
  if (++frame_ % kKeptFrames != 0) return;
  std::erase_if(lines_, [this](const auto& line) { return frame_ - line.second.lastFrame > kKeptFrames; });
  if (fonts_.size() > kMostFonts) fonts_.clear();
}

}  // namespace clew::desktop
