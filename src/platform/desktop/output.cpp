#include "platform/desktop/output.hpp"

#include <array>

#include "platform/desktop/cpu_canvas.hpp"
#include "platform/desktop/sdl_canvas.hpp"

namespace clew::desktop {
namespace {

using Renderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

class RendererOutput final : public Output {
 public:
  RendererOutput(SDL_Window* window, bool synced)
      : renderer_(require(SDL_CreateRenderer(
            window, -1, (synced ? SDL_RENDERER_PRESENTVSYNC : 0) | SDL_RENDERER_TARGETTEXTURE))),
        canvas_(renderer_.get()) {}

  SDL_Point pixels() const override {
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
    return size;
  }

  ui::Canvas& beginFrame() override { return canvas_; }

  void present() override {
    canvas_.endFrame();
    SDL_RenderPresent(renderer_.get());
  }

  void forgetTextures() override { canvas_.forgetTextures(); }

 private:
  Renderer renderer_;
  SdlCanvas canvas_;
};

class SurfaceOutput final : public Output {
 public:
  explicit SurfaceOutput(SDL_Window* window) : window_(window) {
    // X11 can show shared memory as it is. Wayland has no surfaces but those that SDL makes of a texture.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11")
      SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }

  SDL_Point pixels() const override { return {surface().w, surface().h}; }

  ui::Canvas& beginFrame() override {
    SDL_Surface& shown = surface();
    if (shown.format->format == SDL_PIXELFORMAT_RGB888 || shown.format->format == SDL_PIXELFORMAT_ARGB8888) {
      standIn_.reset();
    } else if (!standIn_ || standIn_->w != shown.w || standIn_->h != shown.h) {
      standIn_.reset(
          require(SDL_CreateRGBSurfaceWithFormat(0, shown.w, shown.h, 32, SDL_PIXELFORMAT_RGB888)));
    }
    const SDL_Surface& target = standIn_ ? *standIn_ : shown;
    canvas_.beginFrame(
        {static_cast<Pixel*>(target.pixels), target.w, target.h, target.pitch / int{sizeof(Pixel)}});
    return canvas_;
  }

  void present() override {
    canvas_.endFrame();
    if (standIn_) SDL_BlitSurface(standIn_.get(), nullptr, &surface(), nullptr);
    SDL_UpdateWindowSurface(window_);
  }

 private:
  /// Each resize makes a new one.
  SDL_Surface& surface() const { return *require(SDL_GetWindowSurface(window_)); }

  SDL_Window* window_;
  Surface standIn_;  // for a window whose pixels are laid out in some other way
  CpuCanvas canvas_;
};

/// Whether the current OpenGL context only imitates a GPU.
bool glIsSoftware() {
  constexpr unsigned kGlRenderer = 0x1f01;
  const auto getString = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = getString != nullptr ? getString(kGlRenderer) : nullptr;
  constexpr std::array kImitations{"llvmpipe", "softpipe", "Software Rasterizer", "SwiftShader"};
  return name != nullptr && std::any_of(kImitations.begin(), kImitations.end(), [name](const char* each) {
           return SDL_strstr(name, each) != nullptr;
         });
}

/// Tries a renderer on a hidden window, since a window that has had one may not give a surface.
bool hasGpu() {
  const Owned<SDL_Window, SDL_DestroyWindow> window(
      require(SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_HIDDEN)));
  const Renderer renderer(
      SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE));
  SDL_RendererInfo info{};
  if (!renderer || SDL_GetRendererInfo(renderer.get(), &info) != 0) return false;
  return !std::string_view(info.name).starts_with("opengl") || !glIsSoftware();
}

bool wantsRenderer() {
  const char* asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
  return asked == nullptr || *asked == '\0' ? hasGpu() : SDL_strcasecmp(asked, "software") != 0;
}

}  // namespace

std::unique_ptr<Output> openOutput(SDL_Window* window, bool synced) {
  if (wantsRenderer()) return std::make_unique<RendererOutput>(window, synced);
  return std::make_unique<SurfaceOutput>(window);
}

}  // namespace clew::desktop
