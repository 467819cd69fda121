#pragma once

#include "app/host.hpp"

namespace clew::app {

/// Says why a file, or with no name a link or a pasted text, was not opened.
void showRefusal(ui::Host& host, const std::string& name, const core::Error& cause);

/// A few words that show for a while at the foot of the screen, and stop nothing.
class Toast {
 public:
  /// It shows for as long as it takes to read.
  void show(std::string text);
  void show(std::string text, float seconds);
  void update(float seconds) { left_ -= seconds; }
  bool showing() const { return left_ > 0; }
  const std::string& text() const { return text_; }
  void draw(const ui::Frame& frame) const;

 private:
  std::string text_;
  float left_ = 0;
};

/// Tells the player what could not be loaded or saved.
class StorageNotices {
 public:
  void update(AppHost& host, float seconds);

 private:
  float sinceFault_ = 1e9F;
};

}  // namespace clew::app
