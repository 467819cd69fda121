#pragma once

#include <deque>

#include "ui/input/bindings.hpp"
#include "ui/input/gamepads.hpp"

namespace clew::app {

/// Keeps the player's events in order until they are handled, and gives each key the meaning that it has now.
class Input {
 public:
  explicit Input(const core::Settings& settings);

  void post(const ui::Event& event) { events_.push_back(event); }
  bool waiting() const { return !events_.empty(); }
  ui::Event take();

  /// Lets time pass, and follows the settings, which another window may have changed.
  void update(float seconds);
  /// Something other than an event shows that the player is there.
  void notice() { idle_ = 0; }
  float idleSeconds() const { return idle_; }

  ui::Bindings& bindings() { return bindings_; }
  ui::Gamepads& gamepads() { return gamepads_; }
  const ui::Gamepads& gamepads() const { return gamepads_; }

 private:
  const core::Settings& settings_;
  uint64_t settingsRevision_;
  ui::Bindings bindings_;
  ui::Gamepads gamepads_;
  std::deque<ui::Event> events_;
  float idle_ = 0;
};

}  // namespace clew::app
