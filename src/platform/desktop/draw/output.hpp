#pragma once

#include "platform/desktop/sdl.hpp"
#include "ui/draw/canvas.hpp"

namespace clew::desktop {

/// A canvas, and the way from it to a window.
class Output {
 public:
  virtual ~Output() = default;

  /// The window's size.
  virtual SDL_Point pixels() const = 0;
  virtual ui::Canvas& beginFrame() = 0;
  virtual void present() = 0;
  virtual void forgetTextures() {}
};

/// Through SDL's renderer where there is a GPU, and on the CPU where there is none. SDL_RENDER_DRIVER
/// overrules that: "software" means the CPU, and any other name the renderer.
std::unique_ptr<Output> openOutput(SDL_Window* window, bool synced);

}  // namespace clew::desktop
