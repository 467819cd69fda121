#pragma once

#include "app/app.hpp"
#include "platform/desktop/draw/output.hpp"

namespace clew::desktop {

/// SDL itself, and the arcade's window. Throws when there is no display.
class Window {
 public:
  /// Without `synced`, presenting never waits for the display, so that frames can be timed.
  Window(ui::Vec size, bool synced);

  app::Viewport viewport() const;
  bool visible() const;
  /// Seconds between two pictures on its display.
  float framePeriod() const;
  void toggleFullScreen();

  /// To draw one frame on, and then present.
  ui::Canvas& canvas() { return output_->beginFrame(); }
  void present() { output_->present(); }
  /// For when the graphics device has lost them.
  void forgetTextures() { output_->forgetTextures(); }

 private:
  struct Library {
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  Library library_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  std::unique_ptr<Output> output_;
};

}  // namespace clew::desktop
