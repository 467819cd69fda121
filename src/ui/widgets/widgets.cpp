#include "ui/widgets/widgets.hpp"

#include "ui/text/translate.hpp"

namespace clew::ui {
namespace {

constexpr float kLineHeight = 1.45F;
constexpr float kIcon = 22;

Color shaded(Color base, WidgetState look) {
  if (look.held) return mix(base, kBlack, colors().light ? 0.08F : 0.18F);
  return look.hovered ? mix(base, kWhite, colors().light ? 0.25F : 0.12F) : base;
}

/// Draws a line in `rect`, and returns the part that it covers.
Rect drawLine(const Painter& paint, const std::string& text, Rect rect, TextStyle style) {
  const Font font = paint.fitted(text, style.font, rect.w);
  const float width = paint.measure(text, font);
  const float x = rect.x + (rect.w - width) * real(style.align) / 2;
  paint.text(text, {x, rect.centre().y}, font, style.color, Align::Left);
  return {x, rect.centre().y - font.size / 2, width, font.size};
}

void rowBackground(const Frame& frame, Rect rect, WidgetState look) {
  if (look.hovered || look.held) frame.paint.roundRect(rect.inset(-8, 0), 10, colors().text.faded(0.05F));
  focusRing(frame, rect.inset(-5, 3), 8, look);
}

/// In high contrast, whatever can be pressed has an edge.
void edge(const Painter& paint, Rect rect, float radius) {
  if (colors().highContrast) paint.roundOutline(rect.inset(1), radius - 1, 2, colors().text);
}

/// Adds a button to the tree and draws its face. Returns the painter and the colour for its label.
std::pair<Painter, Color> drawFace(const Frame& frame, Rect rect, const Button& button) {
  const bool primary = button.kind == Button::Kind::Primary;
  const WidgetState look = frame.tree.add({.role = Role::Button,
                                           .label = button.label,
                                           .rect = rect,
                                           .press = button.press,
                                           .preferred = primary,
                                           .id = button.id});
  const Painter paint = frame.paint.withOpacity(button.press ? 1 : 0.4F);
  if (button.kind == Button::Kind::Quiet) {
    const float strength = look.held || look.hovered ? 0.18F : 0.08F;
    paint.roundRect(rect, theme::kRadius,
                    colors().light ? colors().line.faded(strength * 4) : colors().text.faded(strength));
  } else {
    paint.roundRect(rect, theme::kRadius, shaded(primary ? colors().accent : colors().raised, look));
  }
  edge(paint, rect, theme::kRadius);
  focusRing(frame, rect, theme::kRadius, look);
  return {paint, primary ? colors().onAccent : colors().text};
}

float keyWidth(const Painter& paint, const std::string& key) {
  return key.starts_with('@') ? 26 : std::max(24.F, paint.measure(key, theme::kCaption) + 14);
}

void drawKey(const Painter& paint, const std::string& key, Rect rect, Color ink) {
  if (key.starts_with('@')) {
    paint.sprite(key.substr(1), rect.centre(), 26, ink);
    return;
  }
  paint.roundRect(rect, 6, ink.faded(0.15F));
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

void drawInTwoLines(const Painter& paint, const std::string& text, Rect rect, TextStyle style) {
  while (style.font.size > 10 && paint.wrap(text, style.font, rect.w).size() > 2) style.font.size -= 1;
  const std::vector<std::string> lines = paint.wrap(text, style.font, rect.w);
  std::string rest;
  for (size_t i = 1; i < lines.size(); ++i) rest += (i > 1 ? " " : "") + lines[i];
  drawLine(paint, lines.front(), rest.empty() ? rect : rect.row(0, 2), style);
  drawLine(paint, rest, rect.row(1, 2), style);
}

Rect label(const Frame& frame, const std::string& text, Rect rect, TextStyle style) {
  const Rect covered = drawLine(frame.paint, text, rect, style);
  const bool isHeading = style.font.bold && style.font.size >= theme::kHeading.size;
  if (!text.empty()) frame.tree.add({isHeading ? Role::Heading : Role::Text, text, covered});
  return covered;
}

void abridgedLabel(const Frame& frame, const std::string& text, const std::string& brief, Rect rect,
                   TextStyle style) {
  const bool fits = frame.paint.fitted(text, style.font, rect.w).size >= 11;
  frame.tree.add({Role::Text, text, drawLine(frame.paint, fits ? text : brief, rect, style)});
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

void fittedParagraph(const Frame& frame, const std::string& text, Rect rect, TextStyle style) {
  constexpr float kSmallest = 11;
  const auto height = [&] {
    return real(frame.paint.wrap(text, style.font, rect.w - 2).size()) *
           std::round(style.font.size * kLineHeight);
  };
  while (style.font.size > kSmallest && height() > rect.h) style.font.size -= 1;
  if (!text.empty()) paragraph(frame, text, Rect::around(rect.centre(), rect.w, height()), style);
}

void plate(const Painter& paint, Rect rect) {
  paint.roundRect(rect, theme::kRadius, colors().panel);
  if (colors().light || colors().highContrast) paint.roundOutline(rect, theme::kRadius, 1, colors().line);
}

void figureBox(const Frame& frame, Rect rect, const FigureBox& box) {
  plate(frame.paint, rect);
  Rect inside = rect.inset(8, rect.h * 0.1F);
  label(frame, box.name, inside.cutTop(inside.h * 0.4F), {{13, true}, box.nameColor, Align::Centre});
  label(frame, box.value, inside, {{rect.h * 0.39F, true}, box.valueColor, Align::Centre});
}

void progressBar(const Painter& paint, Rect rect, float share) {
  paint.roundRect(rect, rect.h / 2, colors().line);
  paint.roundRect({rect.x, rect.y, std::max(rect.h, rect.w * share), rect.h}, rect.h / 2, colors().accent);
}

void focusRing(const Frame& frame, Rect rect, float radius, WidgetState look) {
  if (look.focused) frame.paint.roundOutline(rect.inset(-3), radius + 3, 2.5F, colors().text);
}

void button(const Frame& frame, Rect rect, const Button& button) {
  if (!button.icon.empty() && rect.w < rect.h * 1.6F) return iconButton(frame, rect, button);
  const auto [paint, ink] = drawFace(frame, rect, button);
  Rect inside = rect.inset(10, 0);
  if (!button.icon.empty()) inside.cutLeft(kIcon, 8);
  const Rect text = drawLine(paint, button.label, inside, {theme::kButton, ink, Align::Centre});
  if (!button.icon.empty()) paint.sprite(button.icon, {text.x - 8 - kIcon / 2, rect.centre().y}, kIcon, ink);
}

void iconButton(const Frame& frame, Rect rect, const Button& button) {
  const auto [paint, ink] = drawFace(frame, rect, button);
  if (!button.icon.empty()) return paint.sprite(button.icon, rect.centre(), kIcon + 2, ink);
  drawLine(paint, button.label, rect.inset(3, 0), {theme::kButton, ink, Align::Centre});
}

void tool(const Frame& frame, Rect rect, const Button& button) {
  const auto [paint, ink] = drawFace(frame, rect, button);
  const float spread = std::min(rect.h, 54.F) / 4;
  paint.sprite(button.icon, rect.centre() - Vec{0, spread - 4}, std::min(kIcon, rect.h * 0.44F), ink);
  drawLine(paint, button.label, rect.inset(4, 0).moved({0, spread + 0.5F}),
           {theme::kCaption, ink, Align::Centre});
}

void toolRow(const Frame& frame, Rect row, const std::vector<Button>& buttons) {
  for (size_t i = 0; i < buttons.size(); ++i) tool(frame, row.column(i, buttons.size(), 6), buttons[i]);
}

void spokenButton(const Frame& frame, const Button& button) {
  frame.tree.add({.role = Role::Button, .label = button.label, .press = button.press});
}

void listItem(const Frame& frame, Rect rect, const ListItem& item) {
  const WidgetState look = frame.tree.add(
      {.role = Role::Button,
       .label = item.title,
       .rect = rect,
       .value = item.detail + (item.detail.empty() || item.aside.empty() ? "" : ", ") + item.aside,
       .press = item.press,
       .id = item.id});
  const Rect face = rect.inset(0, 2);
  frame.paint.roundRect(face, 10, look.hovered || look.held ? colors().raised : colors().well);
  edge(frame.paint, face, 10);
  focusRing(frame, face.inset(2), 8, look);
  rect = rect.inset(10, 0);
  const bool white = item.picture.starts_with("icon-");
  if (!item.picture.empty())
    frame.paint.sprite(item.picture, rect.cutLeft(38, 10).centre(), white ? 24 : 38,
                       white ? colors().muted : kWhite);
  const bool wraps = frame.paint.fitted(item.detail, theme::kSmall, rect.w).size < 12;
  rect = Rect::around(rect.centre(), rect.w, item.detail.empty() ? 22 : wraps ? 52 : 42);
  Rect first = rect.cutTop(22);
  const Font small = item.detail.empty() ? Font{14, true} : theme::kCaption;
  drawLine(frame.paint, item.aside, first.cutRight(frame.paint.measure(item.aside, small) + 1, 8),
           {small, colors().accent, Align::Right});
  drawLine(frame.paint, item.title, first, {item.detail.empty() ? theme::kBody : theme::kButton});
  wraps ? drawInTwoLines(frame.paint, item.detail, rect, {{12, false}, colors().muted})
        : void(drawLine(frame.paint, item.detail, rect, {theme::kSmall, colors().muted}));
}

float listRows(const Frame& frame, Rect area, size_t count, float height,
               const std::function<ListItem(size_t)>& itemAt) {
  // Two rows beyond each edge are made too, so that the keys can move on to them.
  for (auto i = static_cast<size_t>(std::max(0.F, -area.y / height - 2)); i < count; ++i) {
    const Rect row{area.x, area.y + real(i) * height, area.w, height};
    if (row.y > frame.screen.h + 2 * height) break;
    ListItem item = itemAt(i);
    item.id = "row " + std::to_string(i);
    listItem(frame, row, item);
  }
  return real(count) * height;
}

void toggle(const Frame& frame, Rect rect, const std::string& text, bool on,
            const std::function<void(bool)>& set) {
  const WidgetState look = frame.tree.add({.role = Role::Toggle,
                                           .label = text,
                                           .rect = rect,
                                           .value = on ? tr("on") : tr("off"),
                                           .press = [=] { set(!on); },
                                           .adjust = [=](int step) { set(step > 0); },
                                           .level = on ? 1.F : 0.F});
  rowBackground(frame, rect, look);
  const Rect track = Rect::around(rect.cutRight(48, 12).centre(), 48, 28);
  drawLine(frame.paint, text, rect, {});
  frame.paint.roundRect(track, 14, on ? colors().accent : colors().line);
  edge(frame.paint, track, 14);
  frame.paint.circle({on ? track.right() - 14 : track.x + 14, track.centre().y}, 10,
                     on ? colors().onAccent : colors().text);
}

void slider(const Frame& frame, Rect rect, const std::string& text, int value, int most,
            const std::function<void(int)>& set, const std::string& spokenValue, const std::string& id) {
  Rect caption = rect;
  const Rect track = Rect::around(caption.cutRight(rect.w * 0.55F, 8).centre(), rect.w * 0.55F - 22, 6);
  const auto setWithin = [=](long wanted) { set(static_cast<int>(std::clamp<long>(wanted, 0, most))); };
  const auto drag = [=](float x) {
    if (x > track.x - 24) setWithin(std::lround((x - track.x) / track.w * real(most)));
  };
  const WidgetState look =
      frame.tree.add({.role = Role::Slider,
                      .label = text,
                      .rect = rect,
                      .value = spokenValue.empty() ? tr("{0}%", value * 100 / most) : spokenValue,
                      .adjust = [=](int step) { setWithin(value + step); },
                      .drag = drag,
                      .id = id,
                      .level = real(value) / real(most)});
  rowBackground(frame, rect, look);
  drawLine(frame.paint, text, caption, {});
  const float filled = track.w * real(value) / real(most);
  progressBar(frame.paint, track, real(value) / real(most));
  frame.paint.circle({track.x + filled, track.centre().y}, look.held ? 13 : 11, colors().accent);
}

void choice(const Frame& frame, Rect rect, const std::string& name, const std::vector<std::string>& options,
            size_t chosen, const std::function<void(size_t)>& choose, const std::string& id) {
  const size_t count = options.size();
  const auto step = [=](int by) {
    choose(by > 0 ? std::min(chosen + 1, count - 1) : std::max<size_t>(chosen, 1) - 1);
  };
  const WidgetState look = frame.tree.add({.role = Role::Choice,
                                           .label = name,
                                           .rect = rect,
                                           .value = options[chosen],
                                           .press = [=] { choose((chosen + 1) % count); },
                                           .adjust = step,
                                           .id = id});
  frame.paint.roundRect(rect, theme::kRadius, colors().well);
  edge(frame.paint, rect, theme::kRadius);
  focusRing(frame, rect, theme::kRadius, look);
  for (size_t i = 0; i < count; ++i) {
    const Rect part = rect.column(i, count);
    const WidgetState partLook = frame.tree.add({.role = Role::Option,
                                                 .label = options[i],
                                                 .rect = part,
                                                 .press = [=] { choose(i); },
                                                 .level = i == chosen ? 1.F : 0.F});
    if (i == chosen || partLook.hovered) {
      frame.paint.roundRect(part.inset(3), theme::kRadius - 3, colors().line.faded(i == chosen ? 1 : 0.4F));
    }
    drawLine(frame.paint, options[i], part.inset(5, 0),
             {{15, true}, i == chosen ? colors().text : colors().muted, Align::Centre});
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

std::vector<std::string> Frame::directions(Hand hand, bool sidewaysOnly) const {
  if (gamepad()) return {"@icon-pad"};
  std::vector<std::string> legends;
  for (const Action action : {Action::Up, Action::Left, Action::Down, Action::Right}) {
    if (!sidewaysOnly || action == Action::Left || action == Action::Right)
      legends.push_back(bindings.legend(action, Device::Keyboard, hand));
  }
  return legends;
}

}  // namespace clew::ui
