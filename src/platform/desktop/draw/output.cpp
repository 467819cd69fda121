#include "platform/desktop/draw/output.hpp"

#include <array>

#include "platform/desktop/draw/cpu_canvas.hpp"
#include "platform/desktop/draw/sdl_canvas.hpp"

namespace clew::desktop {
namespace {

using Renderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

bool isX11() { return std::string_view(SDL_GetCurrentVideoDriver()) == "x11"; }

SDL_Point pixelsOf(SDL_Renderer* renderer) {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
  return size;
}

void beginOn(CpuCanvas& canvas, const SDL_Surface& target) {
  canvas.beginFrame(
      {static_cast<Pixel*>(target.pixels), target.w, target.h, target.pitch / int{sizeof(Pixel)}});
}

class RendererOutput final : public Output {
 public:
  RendererOutput(SDL_Window* window, bool synced)
      : renderer_(require(SDL_CreateRenderer(
            window, -1, (synced ? SDL_RENDERER_PRESENTVSYNC : 0) | SDL_RENDERER_TARGETTEXTURE))),
        canvas_(renderer_.get()) {}

  SDL_Point pixels() const override { return pixelsOf(renderer_.get()); }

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
    // X11 can show shared memory as it is.
    if (isX11()) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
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
    beginOn(canvas_, standIn_ ? *standIn_ : shown);
    return canvas_;
  }

  void present() override {
    canvas_.endFrame();
    if (standIn_) SDL_BlitSurface(standIn_.get(), nullptr, &surface(), nullptr);
    SDL_UpdateWindowSurface(window_);
  }

 private:
  /// SDL makes a new surface on each resize, so it is fetched every time.
  SDL_Surface& surface() const { return *require(SDL_GetWindowSurface(window_)); }

  SDL_Window* window_;
  Surface standIn_;  // for a window whose pixels are laid out in some other way
  CpuCanvas canvas_;
};

/// Paints on the CPU into a texture. A window's surface has one pixel for each point, so a display that
/// scales, as Wayland's may, would blur it.
class TextureOutput final : public Output {
 public:
  explicit TextureOutput(Renderer renderer) : renderer_(std::move(renderer)) {}

  SDL_Point pixels() const override { return pixelsOf(renderer_.get()); }

  ui::Canvas& beginFrame() override {
    const SDL_Point size = pixels();
    if (!texture_ || picture_->w != size.x || picture_->h != size.y) {
      picture_.reset(require(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888)));
      texture_.reset(require(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                               SDL_TEXTUREACCESS_STREAMING, size.x, size.y)));
      SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
    }
    beginOn(canvas_, *picture_);
    return canvas_;
  }

  void present() override {
    canvas_.endFrame();
    SDL_UpdateTexture(texture_.get(), nullptr, picture_->pixels, picture_->pitch);
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
  }

  void forgetTextures() override { texture_.reset(); }

 private:
  Renderer renderer_;
  Surface picture_;
  Texture texture_;
  CpuCanvas canvas_;
};

/// Any renderer but SDL's software one, which draws on the window's surface. Null if there is none.
Renderer openScalingRenderer(SDL_Window* window) {
  for (int index = 0; index < SDL_GetNumRenderDrivers(); ++index) {
    SDL_RendererInfo info{};
    if (SDL_GetRenderDriverInfo(index, &info) != 0 || (info.flags & SDL_RENDERER_SOFTWARE) != 0) continue;
    if (Renderer renderer{SDL_CreateRenderer(window, index, 0)}) return renderer;
  }
  return nullptr;
}

/// Whether the current OpenGL context is a software renderer.
bool glIsSoftware() {
  constexpr unsigned kGlRenderer = 0x1f01;
  const auto getString = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = getString != nullptr ? getString(kGlRenderer) : nullptr;
  constexpr std::array kImitations{"llvmpipe", "softpipe", "Software Rasterizer", "SwiftShader"};
  return name != nullptr && std::any_of(kImitations.begin(), kImitations.end(), [name](const char* each) {
           return SDL_strstr(name, each) != nullptr;
         });
}

/// Tries a renderer on a hidden window, since a window that has had a renderer may not give a
/// surface afterwards.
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
  if (Renderer renderer = isX11() ? nullptr : openScalingRenderer(window))
    return std::make_unique<TextureOutput>(std::move(renderer));
  return std::make_unique<SurfaceOutput>(window);
}

}  // namespace clew::desktop
