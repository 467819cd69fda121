#pragma once

#include <memory>

#include "ui/settings.hpp"
#include "ui/widgets/screen.hpp"

namespace clew::ui {

/// What any screen or dialog may ask of the program that shows it.
class Host {
 public:
  virtual ~Host() = default;

  virtual Settings& settings() = 0;
  virtual void play(const Sound& sound, float speed) = 0;
  void play(const Sound& sound) { play(sound, 1); }
  /// Shows a short message for a while, without interrupting anything.
  virtual void notify(std::string text) = 0;
  virtual void vibrate(int milliseconds) = 0;

  /// These open a dialog over everything, and close the top one.
  virtual void show(std::unique_ptr<Screen> dialog) = 0;
  virtual void close() = 0;

  bool reducedMotion() { return settings().isOn(kReducedMotion); }
};

}  // namespace clew::ui
