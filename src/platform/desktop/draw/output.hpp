#pragma once

#include "platform/desktop/sdl.hpp"
#include "ui/draw/canvas.hpp"

namespace clew::desktop {

/// A canvas, and the means of presenting it in a window.
class Output {
 public:
  virtual ~Output() = default;

  /// The window's size in pixels.
  virtual SDL_Point pixels() const = 0;
  virtual ui::Canvas& beginFrame() = 0;
  virtual void present() = 0;
  virtual void forgetTextures() {}
};

/// Draws through SDL's renderer where there is a GPU, and on the CPU where there is none. SDL_RENDER_DRIVER
/// overrides that: "software" means the CPU, and any other name means the renderer.
std::unique_ptr<Output> openOutput(SDL_Window* window, bool synced);

}  // namespace clew::desktop
