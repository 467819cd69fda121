#pragma once

#include "app/app.hpp"
#include "platform/desktop/sdl_canvas.hpp"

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

  SdlCanvas& canvas() { return canvas_; }
  void present();

 private:
  struct Library {
    Library();
    ~Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  Library library_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  SdlCanvas canvas_;
};

}  // namespace clew::desktop
