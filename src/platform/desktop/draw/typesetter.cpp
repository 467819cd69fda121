#include "platform/desktop/draw/typesetter.hpp"

namespace clew::desktop {
namespace {

/// The cache is capped, because resizing a window asks for one font size after another.
constexpr size_t kMostFonts = 48;

}  // namespace

TTF_Font* FontCache::font(int pixels, bool bold) {
  auto& font = fonts_[{pixels, bold}];
  if (!font) {
    font.reset(
        require(TTF_OpenFontRW(streamOf(core::findAsset(fonts(), bold ? "bold" : "regular")), 1, pixels)));
    TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
  }
  return font.get();
}

float FontCache::measure(std::string_view text, int pixels, bool bold) {
  int width = 0;
  TTF_SizeUTF8(font(pixels, bold), std::string(text).c_str(), &width, nullptr);
  return ui::real(width);
}

Surface FontCache::render(std::string_view text, int pixels, bool bold) {
  return Surface(
      require(TTF_RenderUTF8_Blended(font(pixels, bold), std::string(text).c_str(), {255, 255, 255, 255})));
}

float FontCache::ascent(int pixels, bool bold) { return ui::real(TTF_FontAscent(font(pixels, bold))); }

void FontCache::trim() {
  if (fonts_.size() > kMostFonts) fonts_.clear();
}

}  // namespace clew::desktop
