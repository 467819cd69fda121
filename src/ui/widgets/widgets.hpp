#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/draw/painter.hpp"
#include "ui/draw/theme.hpp"
#include "ui/input/bindings.hpp"
#include "ui/widgets/tree.hpp"

namespace clew::ui {

/// What a screen draws one frame with.
struct Frame {
  Painter paint;
  Tree& tree;
  Rect screen;
  const Bindings& bindings = usualBindings();

  bool upright() const { return screen.h > screen.w; }
  bool touch() const { return tree.device() == Device::Touch; }
  bool gamepad() const { return tree.device() == Device::Gamepad; }
  Frame with(const Painter& painter) const { return {painter, tree, screen, bindings}; }
  Frame with(Tree& other) const { return {paint, other, screen, bindings}; }

  /// The name of an action's key or button, on the device that was used last.
  std::string legend(Action action) const { return bindings.legend(action, tree.device()); }
  /// The names of the four direction keys, or of left and right alone.
  std::vector<std::string> directions(Hand hand = Hand::Right, bool sidewaysOnly = false) const;
};

struct TextStyle {
  Font font = theme::kBody;
  Color color = colors().text;
  Align align = Align::Left;
};

/// One line, made smaller if it would not fit. Returns where it lies.
Rect label(const Frame& frame, const std::string& text, Rect rect, TextStyle style = {});
/// Draws a text that is too long for one line. It adds no widget.
void drawInTwoLines(const Painter& paint, const std::string& text, Rect rect, TextStyle style);
/// Shows `brief` where `text` would be too small to read. A screen reader still hears the whole.
void abridgedLabel(const Frame& frame, const std::string& text, const std::string& brief, Rect rect,
                   TextStyle style);
/// Wrapped text from the top of `rect`. Returns its height.
float paragraph(const Frame& frame, const std::string& text, Rect rect, TextStyle style = {});

/// Wrapped text in the middle of the rectangle's height, made smaller if it would not fit.
void fittedParagraph(const Frame& frame, const std::string& text, Rect rect, TextStyle style = {});

/// A rounded plate for things to stand on.
void plate(const Painter& paint, Rect rect);
/// A plate with a figure on it, under its name.
struct FigureBox {
  std::string name;
  std::string value;
  Color valueColor = colors().text;
  Color nameColor = colors().muted;
};

void figureBox(const Frame& frame, Rect rect, const FigureBox& box);
/// `share` is from 0 to 1.
void progressBar(const Painter& paint, Rect rect, float share);

struct Button {
  enum class Kind : uint8_t { Plain, Primary, Quiet };

  std::string label;
  /// If it is empty, the button is shown dimmed.
  std::function<void()> press;
  /// The name of a white picture.
  std::string icon = {};
  Kind kind = Kind::Plain;
  /// Set this for a button that must keep the focus when its label changes.
  std::string id = {};
};

/// Shows only the icon when the rectangle is nearly square.
void button(const Frame& frame, Rect rect, const Button& button);
/// A button that shows only its icon, or its label if it has no icon, as large as fits.
void iconButton(const Frame& frame, Rect rect, const Button& button);
/// A button with its icon above a small label, for a row of several.
void tool(const Frame& frame, Rect rect, const Button& button);
void toolRow(const Frame& frame, Rect row, const std::vector<Button>& buttons);
/// An invisible button for screen readers, for an action that others do with a swipe.
void spokenButton(const Frame& frame, const Button& button);
/// A row of a list.
struct ListItem {
  std::string title;
  std::string detail;
  /// Text at the right end of the title's line.
  std::string aside;
  /// The name of a picture. One that starts with "icon-" is white.
  std::string picture;
  std::function<void()> press;
  std::string id = {};
};

void listItem(const Frame& frame, Rect rect, const ListItem& item);
/// Draws a list of any length from the top of `area` down, making only the rows near the
/// screen. Returns its height.
float listRows(const Frame& frame, Rect area, size_t count, float height,
               const std::function<ListItem(size_t)>& itemAt);
/// A row with its label on the left and a switch on the right.
void toggle(const Frame& frame, Rect rect, const std::string& text, bool on,
            const std::function<void(bool)>& set);
/// A row with its label on the left, and a value from 0 to `most`. One whose label changes needs an id.
void slider(const Frame& frame, Rect rect, const std::string& text, int value, int most,
            const std::function<void(int)>& set, const std::string& spokenValue = {},
            const std::string& id = {});
/// Options side by side, one of them chosen.
void choice(const Frame& frame, Rect rect, const std::string& name, const std::vector<std::string>& options,
            size_t chosen, const std::function<void(size_t)>& choose, const std::string& id = {});

void focusRing(const Frame& frame, Rect rect, float radius, WidgetState look);

/// A control and what it does, as in a first game's hint.
struct Hint {
  /// The legends of keys, or "@" and the name of a white picture.
  std::vector<std::string> keys;
  std::string meaning;
};

/// Hints side by side in the middle of the rectangle, made smaller if they would not fit.
void hints(const Frame& frame, Rect rect, const std::vector<Hint>& list, Color ink = colors().muted);

}  // namespace clew::ui
