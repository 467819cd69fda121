#pragma once

#include <SDL_ttf.h>

#include <map>
#include <span>
#include <string>
#include <unordered_map>

#include "core/asset.hpp"
#include "platform/desktop/sdl.hpp"
#include "ui/geometry.hpp"

namespace clew::desktop {

/// "regular" and "bold": subsets of Inter.
std::span<const core::Asset> fonts();

/// Measures lines of text, and keeps the ones in use as white textures.
class Typesetter {
 public:
  struct Line {
    SDL_Texture* texture;
    /// From the left end of the baseline.
    ui::Rect rect;
  };

  float measure(std::string_view text, int pixels, bool bold) { return entry(text, pixels, bold).width; }
  /// The texture is null when there is nothing to show.
  Line render(SDL_Renderer* renderer, std::string_view text, int pixels, bool bold);
  /// Forgets what has not been used for a while.
  void endFrame();
  void clear() { lines_.clear(); }

 private:
  struct Entry {
    float width = 0;
    Texture texture;
    ui::Rect rect;
    int lastFrame = 0;
  };

  Entry& entry(std::string_view text, int pixels, bool bold);
  TTF_Font* font(int pixels, bool bold);

  std::map<std::pair<int, bool>, Owned<TTF_Font, TTF_CloseFont>> fonts_;
  std::unordered_map<std::string, Entry> lines_;
  int frame_ = 0;
};

}  // namespace clew::desktop
