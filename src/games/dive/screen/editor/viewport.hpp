#pragma once

#include <map>

#include "games/dive/play/making/tools.hpp"
#include "ui/input/input.hpp"

namespace clew::dive {

/// The editor's window on a cave. It pans and zooms, and hands every other press to the tools. With keys or a
/// gamepad, the tools work at its centre.
class Viewport {
 public:
  explicit Viewport(Tools& tools) : tools_(tools) {}

  /// The first time, it shows all of `wanted`.
  void place(ui::Rect rect, ui::Rect wanted);
  void centreOn(ui::Vec at) { centre_ = at; }
  void handle(const ui::Event& event);
  void update(float seconds);
  bool moving() const { return keys_ != 0 || !fingers_.empty(); }
  void release();

  /// From metres to the screen.
  ui::Matrix camera() const;
  float scale() const { return scale_; }
  ui::Rect rect() const { return rect_; }
  /// Where a mouse hovers.
  std::optional<ui::Vec> hover() const { return hover_; }

 private:
  Fixed2 placeUnder(ui::Vec at) const;
  void handleKey(const ui::Event& event);
  void press(const ui::Event& event);
  void move(const ui::Event& event);
  void pan(ui::Vec by);
  void zoom(ui::Vec about, float factor);

  Tools& tools_;
  ui::Rect rect_;
  ui::Vec centre_;
  float scale_ = 0;
  std::map<int, ui::Vec> fingers_;
  ui::Vec pressedAt_;
  std::optional<ui::Vec> hover_;
  bool pans_ = false;
  /// A bit for each direction whose key is down, and for how long any has been.
  unsigned keys_ = 0;
  float keySeconds_ = 0;
};

}  // namespace clew::dive
