#include "games/2048/screen/board/tiles.hpp"

#include <array>

namespace clew::twenty48 {

using namespace ui;

namespace {

// Tile colours from 2 to 131072: sand, then reds and violets, gold for 2048, and then deep-sea colours.
constexpr std::array<uint32_t, 17> kColors{0xfbf3e2, 0xf8d596, 0xffae62, 0xff8858, 0xff6f84, 0xcf2a57,
                                           0xe79cf5, 0xb08cff, 0x6a48dc, 0x5cabff, 0xffd21f, 0x3ddbc0,
                                           0x0b766f, 0xa3e563, 0x2c7630, 0xcfe9ff, 0x07070f};
constexpr Color kDarkInk = rgb(0x2a1a2e);

}  // namespace

Color tileColor(Rank rank) { return rgb(kColors[std::clamp<size_t>(rank, 1, kColors.size()) - 1]); }

Color inkColor(Rank rank) {
  return contrast(tileColor(rank), kDarkInk) > contrast(tileColor(rank), kWhite) ? kDarkInk : kWhite;
}

void drawTile(const Painter& paint, Rect rect, Rank rank) {
  const float radius = rect.w * 0.13F;
  const Color color = tileColor(rank);
  // A darker lip along the bottom gives the tile its thickness.
  paint.roundRect(rect, radius, mix(color, rank >= kColors.size() ? rgb(0xffd21f) : rgb(0x3a1040), 0.3F));
  rect.h -= rect.w * 0.045F;
  paint.roundRect(rect, radius, color);
  const std::string number = std::to_string(valueOf(rank));
  const Font font = paint.fitted(number, {rect.w * (number.size() < 3 ? 0.46F : 0.38F), true}, rect.w * 0.8F);
  paint.text(number, rect.centre(), font, inkColor(rank));
}

}  // namespace clew::twenty48
