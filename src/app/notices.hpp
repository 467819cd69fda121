#pragma once

#include "app/library.hpp"

namespace clew::app {

/// A dialog that tells the player what could not be loaded, and what became of it.
std::unique_ptr<ui::Screen> troubleDialog(ui::Host& host, const std::vector<Trouble>& troubles);
/// Says how to bring a file. `pick` may be empty.
std::unique_ptr<ui::Screen> fileDialog(ui::Host& host, std::string title, std::string about,
                                       const std::function<void()>& pick);
std::unique_ptr<ui::Screen> refusalDialog(ui::Host& host, const std::string& name, const core::Error& cause);

/// A few words that show for a while at the foot of the screen, and stop nothing.
class Toast {
 public:
  void show(std::string text, float seconds);
  void update(float seconds) { left_ -= seconds; }
  bool showing() const { return left_ > 0; }
  const std::string& text() const { return text_; }
  void draw(const ui::Frame& frame) const;

 private:
  std::string text_;
  float left_ = 0;
};

}  // namespace clew::app
