#pragma once

#include <SDL_ttf.h>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>

#include "core/asset.hpp"
#include "platform/desktop/sdl.hpp"
#include "ui/draw/geometry.hpp"

namespace clew::desktop {

/// "regular" and "bold": subsets of Inter.
std::span<const core::Asset> fonts();

/// A cache of the open fonts, by size and weight.
class FontCache {
 public:
  float measure(std::string_view text, int pixels, bool bold);
  /// Renders the text in white. Its width must not be zero.
  Surface render(std::string_view text, int pixels, bool bold);
  float ascent(int pixels, bool bold);
  /// Closes the fonts if there are too many.
  void trim();

 private:
  TTF_Font* font(int pixels, bool bold);

  std::map<std::pair<int, bool>, Owned<TTF_Font, TTF_CloseFont>> fonts_;
};

/// Measures lines of text, and caches those in use as white pictures of the canvas's own type.
template <class Picture>
class Typesetter {
 public:
  struct Line {
    Picture picture;
    /// The picture's place, relative to the left end of the baseline.
    ui::Rect rect;
  };

  float measure(std::string_view text, int pixels, bool bold) { return entry(text, pixels, bold).width; }

  /// `convert` makes a Picture from an SDL_Surface. Gives null when there is nothing to show.
  template <class Convert>
  const Line* render(std::string_view text, int pixels, bool bold, const Convert& convert) {
    Entry& kept = entry(text, pixels, bold);
    if (kept.width <= 0) return nullptr;
    if (!kept.line) {
      const Surface surface = typecase_.render(text, pixels, bold);
      kept.line = Line{convert(*surface),
                       {0, -typecase_.ascent(pixels, bold), ui::real(surface->w), ui::real(surface->h)}};
    }
    return &*kept.line;
  }

  /// Forgets what has not been used for a while.
  void endFrame() {
    if (++frame_ % kKeptFrames != 0) return;
    std::erase_if(lines_, [this](const auto& line) { return frame_ - line.second.lastFrame > kKeptFrames; });
    typecase_.trim();
  }

  void clear() { lines_.clear(); }

 private:
  static constexpr int kKeptFrames = 120;

  struct Entry {
    float width = 0;
    std::optional<Line> line;
    int lastFrame = 0;
  };

  Entry& entry(std::string_view text, int pixels, bool bold) {
    const auto [found, added] =
        lines_.try_emplace(std::to_string(pixels) + (bold ? 'b' : 'r') + std::string(text));
    if (added) found->second.width = typecase_.measure(text, pixels, bold);
    found->second.lastFrame = frame_;
    return found->second;
  }

  FontCache typecase_;
  std::unordered_map<std::string, Entry> lines_;
  int frame_ = 0;
};

}  // namespace clew::desktop
