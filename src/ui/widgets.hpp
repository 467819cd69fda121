#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/painter.hpp"
#include "ui/theme.hpp"
#include "ui/tree.hpp"

namespace clew::ui {

/// What a screen draws one frame with.
struct Frame {
  Painter paint;
  Tree& tree;
  Rect screen;

  bool upright() const { return screen.h > screen.w; }
  bool touch() const { return tree.device() == Device::Touch; }
  Frame with(const Painter& painter) const { return {painter, tree, screen}; }
};

struct TextStyle {
  Font font = theme::kBody;
  Color color = theme::kText;
  Align align = Align::Left;
};

/// One line, made smaller if it would not fit. Returns where it lies.
Rect label(const Frame& frame, const std::string& text, Rect rect, TextStyle style = {});
/// Wrapped text from the top of `rect`. Returns its height.
float paragraph(const Frame& frame, const std::string& text, Rect rect, TextStyle style = {});

struct Button {
  enum class Kind : uint8_t { Plain, Primary, Quiet };

  std::string label;
  /// Without it the button is shown dimmed.
  std::function<void()> press;
  /// The name of a white picture.
  std::string icon = {};
  Kind kind = Kind::Plain;
};

/// Shows only the icon when the rectangle is nearly square.
void button(const Frame& frame, Rect rect, const Button& button);
/// A row with its label on the left and a switch on the right.
void toggle(const Frame& frame, Rect rect, const std::string& text, bool on,
            const std::function<void(bool)>& set);
/// A row with its label on the left, and a value from 0 to `most`.
void slider(const Frame& frame, Rect rect, const std::string& text, int value, int most,
            const std::function<void(int)>& set);
/// Options side by side, one of them chosen.
void choice(const Frame& frame, Rect rect, const std::string& name, const std::vector<std::string>& options,
            size_t chosen, const std::function<void(size_t)>& choose);

void focusRing(const Frame& frame, Rect rect, float radius, Look look);

/// A control and what it does, as in a first game's hint.
struct Hint {
  /// The legends of keys, or "@" and the name of a white picture.
  std::vector<std::string> keys;
  std::string meaning;
};

/// Hints side by side in the middle of the rectangle, made smaller if they would not fit.
void hints(const Frame& frame, Rect rect, const std::vector<Hint>& list, Color ink = theme::kMuted);
/// The keys that name the four directions.
std::vector<std::string> arrowKeys();

}  // namespace clew::ui
