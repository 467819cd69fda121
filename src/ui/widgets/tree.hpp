#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/input/input.hpp"

namespace clew::ui {

enum class Role : uint8_t { Text, Heading, Cell, Button, Toggle, Slider, Choice, Option };

/// One widget of one frame. Focus, the screen reader and the tests all read these.
struct Node {
  Role role = Role::Text;
  std::string label = {};
  Rect rect = {};
  std::string value = {};
  std::function<void()> press = {};
  /// Called for the left (-1) or right (1) key.
  std::function<void(int)> adjust = {};
  /// Called with the x of a pointer that is held on the widget.
  std::function<void(float)> drag = {};
  /// It takes the focus when its scope opens.
  bool preferred = false;

  /// Identifies the widget from frame to frame. If it is empty, the tree makes one from the label.
  std::string id = {};
  /// Where a slider stands, from 0 to 1, or whether a toggle is on.
  float level = 0;

  // The tree sets these.
  bool scrolls = false;
  bool reachedByKeys = false;

  bool active() const { return press || adjust; }
  bool focusable() const { return active() && reachedByKeys && role != Role::Option; }
};

/// How a widget should look.
struct WidgetState {
  bool hovered = false;
  bool held = false;
  bool focused = false;
};

/// The widgets of the last frame. It routes input to them, and tracks the focus.
class Tree {
 public:
  void begin();
  WidgetState add(Node node);
  /// Lets the keys move among the widgets added after it. Each scope remembers its focus while another lies
  /// over it.
  void beginFocusScope(const std::string& scope);
  /// Makes everything added so far unreachable, as under a modal dialog. Back, or a press outside `panel`,
  /// calls `dismiss`.
  void cover(Rect panel, std::function<void()> dismiss);
  /// Widgets added until endScroll move in `view`, by `offset`, which stays within 0 and `range`.
  void beginScroll(Rect view, float& offset, float range);
  void endScroll() { inScroll_ = false; }
  void end();

  /// Returns false if no widget took the event, which leaves it for the screen.
  bool handle(const Event& event);
  /// For a screen reader: presses a widget, or with a `step` adjusts it.
  void activate(const std::string& id, int step);
  void release() { hold_.reset(); }

  /// A press may have changed anything, so no input is taken until the next frame is drawn.
  bool stale() const { return stale_; }
  void invalidate() { stale_ = true; }

  const std::vector<Node>& nodes() const { return nodes_; }
  const Node* focused() const;
  /// The device that was used last.
  Device device() const { return device_; }
  void setDevice(Device device) { device_ = device; }
  /// Whether the last device moves a focus, as a keyboard or a gamepad does, instead of pointing.
  bool showsFocus() const { return device_ == Device::Keyboard || device_ == Device::Gamepad; }

 private:
  struct Scope {
    std::string name;
    std::string focus;
  };
  struct Hold {
    int pointer = 0;
    std::string id;
    Vec start;
    Vec last;
    bool scrolling = false;
    bool dragging = false;
  };
  struct Scroll {
    Rect view;
    float* offset = nullptr;
    float range = 0;
  };

  bool handleKey(const Event& event);
  void handleArrow(core::Direction direction);
  bool handlePointer(const Event& event);
  bool beginHold(const Event& event);
  void moveHold(Vec at);
  void endHold(Vec at);
  void focus(const Node& node);
  void focusNext(int step);
  const Node* nearest(const Node& from, core::Direction direction) const;
  const Node* find(const std::string& id) const;
  const Node* hit(Vec at) const;
  void scrollBy(float distance);
  void call(const std::function<void()>& action);

  std::vector<Node> nodes_;
  std::vector<Scope> scopes_;
  std::string scope_;  // this frame's focus scope; empty while a game has the keys
  std::optional<Rect> panel_;
  std::function<void()> dismiss_;
  std::optional<Scroll> scroll_;
  std::optional<Hold> hold_;
  std::string hovered_;
  Device device_ = Device::Mouse;
  bool inScroll_ = false;
  bool stale_ = true;
};

}  // namespace clew::ui
