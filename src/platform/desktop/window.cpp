#include "platform/desktop/window.hpp"

#include <SDL_ttf.h>

#include "platform/desktop/draw/pictures.hpp"

namespace clew::desktop {
namespace {

SDL_Window* openWindow(ui::Vec size) {
  SDL_Rect room{0, 0, INT16_MAX, INT16_MAX};
  SDL_GetDisplayUsableBounds(0, &room);
  SDL_Window* window = require(SDL_CreateWindow(
      "Clew", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, std::min(static_cast<int>(size.x), room.w),
      std::min(static_cast<int>(size.y), room.h), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  SDL_SetWindowMinimumSize(window, 360, 360);
  SDL_SetWindowIcon(window, renderPicture("clew", 128).get());
  return window;
}

}  // namespace

Window::Library::Library() {
  SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  const std::string_view driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "dummy";
  // With no display SDL falls back on a driver that draws unseen.
  if (driver == "offscreen" || driver == "dummy") {
    SDL_Quit();
    throw core::Error(
        "there is no display to open a window on; `make serve` offers the arcade to a browser instead");
  }
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // without it there are simply no gamepads
  if (TTF_Init() != 0) throw core::Error("SDL: {0}", SDL_GetError());
  SDL_StopTextInput();  // or an input method would swallow W, A, S and D
}

Window::Library::~Library() {
  TTF_Quit();
  SDL_Quit();
}

Window::Window(ui::Vec size, bool synced)
    : window_(openWindow(size)), output_(openOutput(window_.get(), synced)) {}

app::Viewport Window::viewport() const {
  SDL_Point points{};
  SDL_GetWindowSize(window_.get(), &points.x, &points.y);
  return {{ui::real(points.x), ui::real(points.y)}, ui::real(output_->pixels().x) / ui::real(points.x)};
}

bool Window::visible() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) == 0;
}

float Window::framePeriod() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return 1 / ui::real(mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

void Window::toggleFullScreen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace clew::desktop
