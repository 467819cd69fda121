#include "games/2048/screen/board/layout.hpp"

#include "ui/draw/theme.hpp"

namespace clew::twenty48 {

using ui::Rect;
using ui::theme::kMinTouchSize;

namespace {

constexpr float kTools = 52;
constexpr float kLeastAdvice = 92;

}  // namespace

BoardAndColumn::BoardAndColumn(Rect screen, float top, float height)
    : wide(screen.w > screen.h * 1.15F), roomy(wide && screen.h >= 560), gap(roomy ? 14 : 8) {
  Rect area = screen.inset(roomy ? 48 : wide ? 10 : 12);
  if (wide) {
    const float column = roomy ? 340 : 294;
    const float between = roomy ? 48 : 12;
    const float side = std::min(area.h, area.w - column - between);
    area = Rect::around(area.centre(), side + between + column, std::max(side, std::min(area.h, 340.F)));
    board = Rect::around(area.cutLeft(side, between).centre(), side, side);
    head = area.cutTop(roomy ? top * 1.4F : top, gap);
  } else {
    const float side = std::min(area.w, area.h - height);
    area = Rect::around(area.centre(), std::max(side, std::min(area.w, 336.F)),
                        std::min(area.h, side + height + 180));
    head = area.cutTop(top, gap);
    board = Rect::around(area.cutTop(side, gap).centre(), side, side);
  }
  rest = area;
}

Layout::Layout(Rect screen) {
  constexpr float kHead = kMinTouchSize + 8 + 52;
  BoardAndColumn parts(screen, kHead, kHead + kLeastAdvice + kTools + 3 * 8);
  board = parts.board;
  bar = parts.head.cutTop(parts.roomy ? 52 : kMinTouchSize, parts.gap);
  scores = parts.head;
  const float row = parts.roomy ? 60 : kTools;
  const float spare = parts.rest.h - kLeastAdvice - row - parts.gap;
  if (spare >= row + kMinTouchSize + 2 * parts.gap + 24)
    sizes = parts.rest.cutBottom(kMinTouchSize, parts.gap);
  if (spare >= row + parts.gap) moreTools = parts.rest.cutBottom(row, 8);
  tools = parts.rest.cutBottom(row, parts.gap);
  advice = parts.rest;
}

}  // namespace clew::twenty48
