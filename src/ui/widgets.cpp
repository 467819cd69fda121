#include "ui/widgets.hpp"

#include "ui/translate.hpp"

namespace clew::ui {
namespace {

constexpr float kLineHeight = 1.45F;
constexpr float kIcon = 22;

Color shaded(Color base, Look look) {
  if (look.held) return mix(base, kBlack, 0.18F);
  return look.hovered ? mix(base, kWhite, 0.12F) : base;
}

/// Draws a line in `rect`, and returns the part that it covers.
Rect drawLine(const Painter& paint, const std::string& text, Rect rect, TextStyle style) {
  const Font font = paint.fitted(text, style.font, rect.w);
  const float width = paint.measure(text, font);
  const float x = rect.x + (rect.w - width) * real(style.align) / 2;
  paint.text(text, {x, rect.centre().y}, font, style.color, Align::Left);
  return {x, rect.centre().y - font.size / 2, width, font.size};
}

void rowBackground(const Frame& frame, Rect rect, Look look) {
  if (look.hovered || look.held) frame.paint.roundRect(rect.inset(-8, 0), 10, kWhite.faded(0.05F));
  focusRing(frame, rect.inset(-5, 3), 8, look);
}

float keyWidth(const Painter& paint, const std::string& key) {
  return key.starts_with('@') ? 26 : std::max(24.F, paint.measure(key, theme::kCaption) + 14);
}

void drawKey(const Painter& paint, const std::string& key, Rect rect, Color ink) {
  if (key.starts_with('@')) {
    paint.sprite(key.substr(1), rect.centre(), 26, ink);
    return;
  }
  paint.roundRect(rect, 6, ink.faded(0.22F));
  paint.text(key, rect.centre(), theme::kCaption, ink);
}

/// Lays the hints out from the origin, and returns their width.
float drawHints(const Painter& paint, const std::vector<Hint>& list, Color ink) {
  constexpr float kBetween = 22;
  float x = 0;
  for (const Hint& hint : list) {
    for (const std::string& key : hint.keys) {
      drawKey(paint, key, {x, -12, keyWidth(paint, key), 24}, ink);
      x += keyWidth(paint, key) + 3;
    }
    paint.text(hint.meaning, {x + 5, 0}, theme::kSmall, ink, Align::Left);
    x += 5 + paint.measure(hint.meaning, theme::kSmall) + kBetween;
  }
  return x - kBetween;
}

}  // namespace

Rect label(const Frame& frame, const std::string& text, Rect rect, TextStyle style) {
  const Rect covered = drawLine(frame.paint, text, rect, style);
  const bool isHeading = style.font.bold && style.font.size >= theme::kHeading.size;
  if (!text.empty()) frame.tree.add({isHeading ? Role::Heading : Role::Text, text, covered});
  return covered;
}

float paragraph(const Frame& frame, const std::string& text, Rect rect, TextStyle style) {
  Rect rest = rect;
  for (const std::string& line : frame.paint.wrap(text, style.font, rect.w - 2)) {
    drawLine(frame.paint, line, rest.cutTop(std::round(style.font.size * kLineHeight)), style);
  }
  rect.h = rest.y - rect.y;
  frame.tree.add({Role::Text, text, rect});
  return rect.h;
}

void focusRing(const Frame& frame, Rect rect, float radius, Look look) {
  if (look.focused) frame.paint.roundOutline(rect.inset(-3), radius + 3, 2.5F, theme::kText);
}

void button(const Frame& frame, Rect rect, const Button& button) {
  const bool primary = button.kind == Button::Kind::Primary;
  const Look look = frame.tree.add({.role = Role::Button,
                                    .label = button.label,
                                    .rect = rect,
                                    .press = button.press,
                                    .preferred = primary});
  const Painter paint = frame.paint.withOpacity(button.press ? 1 : 0.4F);
  if (button.kind == Button::Kind::Quiet) {
    paint.roundRect(rect, theme::kRadius, kWhite.faded(look.held || look.hovered ? 0.18F : 0.08F));
  } else {
    paint.roundRect(rect, theme::kRadius, shaded(primary ? theme::kAccent : theme::kRaised, look));
  }
  focusRing(frame, rect, theme::kRadius, look);

  const Color ink = primary ? theme::kOnAccent : theme::kText;
  if (!button.icon.empty() && rect.w < rect.h * 1.6F) {
    paint.sprite(button.icon, rect.centre(), kIcon + 2, ink);
    return;
  }
  Rect inside = rect.inset(10, 0);
  if (!button.icon.empty()) inside.cutLeft(kIcon, 8);
  const Rect text = drawLine(paint, button.label, inside, {theme::kButton, ink, Align::Centre});
  if (!button.icon.empty()) paint.sprite(button.icon, {text.x - 8 - kIcon / 2, rect.centre().y}, kIcon, ink);
}

void toggle(const Frame& frame, Rect rect, const std::string& text, bool on,
            const std::function<void(bool)>& set) {
  const Look look = frame.tree.add({.role = Role::Toggle,
                                    .label = text,
                                    .rect = rect,
                                    .value = on ? tr("on") : tr("off"),
                                    .press = [=] { set(!on); },
                                    .adjust = [=](int step) { set(step > 0); }});
  rowBackground(frame, rect, look);
  const Rect track = Rect::around(rect.cutRight(48, 12).centre(), 48, 28);
  drawLine(frame.paint, text, rect, {});
  frame.paint.roundRect(track, 14, on ? theme::kAccent : theme::kLine);
  frame.paint.circle({on ? track.right() - 14 : track.x + 14, track.centre().y}, 10,
                     on ? theme::kOnAccent : theme::kText);
}

void slider(const Frame& frame, Rect rect, const std::string& text, int value, int most,
            const std::function<void(int)>& set) {
  Rect caption = rect;
  const Rect track = Rect::around(caption.cutRight(rect.w * 0.55F, 8).centre(), rect.w * 0.55F - 22, 6);
  const auto setWithin = [=](long wanted) { set(static_cast<int>(std::clamp<long>(wanted, 0, most))); };
  const auto drag = [=](float x) {
    if (x > track.x - 24) setWithin(std::lround((x - track.x) / track.w * real(most)));
  };
  const Look look = frame.tree.add({.role = Role::Slider,
                                    .label = text,
                                    .rect = rect,
                                    .value = tr("{0}%", value * 100 / most),
                                    .adjust = [=](int step) { setWithin(value + step); },
                                    .drag = drag});
  rowBackground(frame, rect, look);
  drawLine(frame.paint, text, caption, {});
  const float filled = track.w * real(value) / real(most);
  frame.paint.roundRect(track, 3, theme::kLine);
  frame.paint.roundRect({track.x, track.y, filled, track.h}, 3, theme::kAccent);
  frame.paint.circle({track.x + filled, track.centre().y}, look.held ? 13 : 11, theme::kAccent);
}

void choice(const Frame& frame, Rect rect, const std::string& name, const std::vector<std::string>& options,
            size_t chosen, const std::function<void(size_t)>& choose) {
  const size_t count = options.size();
  const auto step = [=](int by) {
    choose(by > 0 ? std::min(chosen + 1, count - 1) : std::max<size_t>(chosen, 1) - 1);
  };
  const Look look = frame.tree.add({.role = Role::Choice,
                                    .label = name,
                                    .rect = rect,
                                    .value = options[chosen],
                                    .press = [=] { choose((chosen + 1) % count); },
                                    .adjust = step});
  frame.paint.roundRect(rect, theme::kRadius, kBlack.faded(0.28F));
  focusRing(frame, rect, theme::kRadius, look);
  for (size_t i = 0; i < count; ++i) {
    const Rect part = rect.column(i, count);
    const Look partLook = frame.tree.add(
        {.role = Role::Option, .label = options[i], .rect = part, .press = [=] { choose(i); }});
    if (i == chosen || partLook.hovered) {
      frame.paint.roundRect(part.inset(3), theme::kRadius - 3, theme::kLine.faded(i == chosen ? 1 : 0.4F));
    }
    drawLine(frame.paint, options[i], part.inset(7, 0),
             {{15, true}, i == chosen ? theme::kText : theme::kMuted, Align::Centre});
  }
}

void hints(const Frame& frame, Rect rect, const std::vector<Hint>& list, Color ink) {
  const float natural = drawHints(frame.paint.withOpacity(0), list, ink);
  const float scale = std::min(1.F, rect.w / natural);
  const Rect covered = Rect::around(rect.centre(), natural * scale, 24 * scale);
  drawHints(frame.paint.with(Matrix::move({covered.x, rect.centre().y}) * Matrix::scale(scale)), list, ink);
  std::string spoken;
  for (const Hint& hint : list) spoken += (spoken.empty() ? "" : ", ") + hint.meaning;
  frame.tree.add({Role::Text, spoken, covered});
}

std::vector<std::string> arrowKeys() { return {"←", "↑", "↓", "→"}; }

}  // namespace clew::ui
