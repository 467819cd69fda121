#include "games/cycles/screen/chrome/window_style.hpp"

namespace clew::cycles::window {

using namespace ui;

void sunken(const Painter& paint, Rect rect, float width) {
  constexpr Color kShadow = rgb(0x5f7fa8);
  const Rect outer = rect.inset(-width);
  paint.rect({outer.x, rect.bottom(), outer.w, width}, kWhite);
  paint.rect({rect.right(), outer.y, width, outer.h}, kWhite);
  paint.rect({outer.x, outer.y, outer.w, width}, kShadow);
  paint.rect({outer.x, outer.y, width, outer.h}, kShadow);
}

void pushButton(const Frame& frame, Rect rect, const Button& button) {
  const bool primary = button.kind == Button::Kind::Primary;
  const WidgetState look = frame.tree.add({.role = Role::Button,
                                           .label = button.label,
                                           .rect = rect,
                                           .press = button.press,
                                           .preferred = primary});
  frame.paint.roundRect(rect, 5, rgb(0x003c74));
  const bool marked = look.focused || look.hovered;
  frame.paint.roundRect(rect.inset(1), 4, marked ? rgb(0xf9b233) : primary ? rgb(0x8fb4ee) : kWhite);
  frame.paint.gradient(rect.inset(marked ? 5 : 3), look.held ? rgb(0xd8d4c4) : kWhite, rgb(0xe3dfd0));
  const Font font{16, primary};
  frame.paint.text(button.label, rect.centre(), frame.paint.fitted(button.label, font, rect.w - 18), kInk);
}

}  // namespace clew::cycles::window
