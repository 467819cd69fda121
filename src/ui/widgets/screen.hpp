#pragma once

#include <map>
#include <string>
#include <vector>

#include "ui/sound/sound.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::ui {

/// Named numbers that describe a screen, for tests to read.
using Figures = std::map<std::string, int64_t, std::less<>>;

/// A page of the arcade, or a dialog over one. Only the one on top gets input and time.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void draw(const Frame& frame) = 0;
  /// What is going on, in words, for a screen reader.
  virtual std::string status() const = 0;

  /// Whether it hides everything under it, as a page does.
  virtual bool opaque() const { return false; }

  /// Sees an event before the widgets do, and returns true to keep it from them.
  virtual bool intercept(const Event& /*event*/) { return false; }
  /// In a page, Tab is the browser's unless the screen has widgets that the arrows cannot reach. One that
  /// takes it must leave a way out of the canvas.
  virtual bool takesTab(bool /*backward*/) const { return false; }
  /// An event that no widget took.
  virtual void handle(const Event& /*event*/) {}
  virtual void update(float /*seconds*/) {}
  /// Receives the time for which the player was present but nothing was moving, which `update` is not given.
  virtual void wait(float /*seconds*/) {}
  /// While this is false the screen is drawn only after input.
  virtual bool moving() const { return false; }

  /// Whether it shows the progress of long work. The screens under it are refreshed only after that.
  virtual bool working() const { return false; }

  /// Whether a game is running on the clock, so that looking away must pause it.
  virtual bool running() const { return false; }
  /// Whether others play on in real time, so that it must be updated often, even under a dialog.
  virtual bool live() const { return false; }
  /// Called when the screen loses input for a while. It must release held keys, and may save.
  virtual void suspend() {}
  /// Called when a dialog has been closed, by whatever means.
  virtual void closed() {}
  /// Called when something stored has changed, here or in another window.
  virtual void refresh() {}
  /// The URL fragment that leads back to this screen, if there is one. One that starts with a slash names a
  /// place within the game or the list under it.
  virtual std::string route() const { return {}; }
  /// Figures that end-to-end tests wait on.
  virtual Figures inspect() const { return {}; }
};

}  // namespace clew::ui
