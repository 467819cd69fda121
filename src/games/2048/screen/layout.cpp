#include "games/2048/screen/layout.hpp"

#include "ui/theme.hpp"

namespace clew::twenty48 {

using ui::Rect;
using ui::theme::kTarget;

Layout::Layout(Rect screen) {
  const bool wide = screen.w > screen.h * 1.15F;
  const bool roomy = wide && screen.h >= 560;
  const float gap = roomy ? 16 : 10;
  Rect area = screen.inset(roomy ? 48 : 12);
  Rect actions;
  if (wide) {
    const float panel = roomy ? 320 : 266;
    const float between = roomy ? 48 : 14;
    const float side = std::min(area.h, area.w - panel - between);
    area = Rect::around(area.centre(), side + between + panel, std::max(side, std::min(area.h, 336.F)));
    board = Rect::around(area.cutLeft(side, between).centre(), side, side);
    bar = area.cutTop(roomy ? 56 : kTarget, gap);
    scores = area.cutTop(roomy ? 92 : 62, gap);
    sizes = area.cutBottom(roomy ? 48 : kTarget, gap);
    actions = area.cutBottom(roomy ? 3 * 52 + 2 * 12 : 48, gap);
    hint = area;
  } else {
    constexpr float kControls = 272;
    const float side = std::min(area.w, area.h - kControls);
    area = Rect::around(area.centre(), std::max(side, std::min(area.w, 336.F)),
                        std::min(area.h, side + kControls + 60));
    bar = area.cutTop(kTarget, gap);
    scores = area.cutTop(60, gap);
    sizes = area.cutBottom(kTarget, gap);
    actions = area.cutBottom(48);
    board = Rect::around(area.cutTop(side).centre(), side, side);
    hint = area;
  }
  if (roomy) {
    undo = actions.row(0, 3, 12);
    restart = actions.row(1, 3, 12);
    records = actions.row(2, 3, 12);
  } else {
    records = actions.cutRight(52, 8);
    undo = actions.cutLeft(actions.w * 0.4F, 8);
    restart = actions;
  }
}

}  // namespace clew::twenty48
