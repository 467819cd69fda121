#include "platform/desktop/draw/pictures.hpp"

#include <SDL_image.h>

#include "ui/draw/art.hpp"

namespace clew::desktop {

Surface renderPicture(std::string_view name, int pixels) {
  SDL_RWops* svg = streamOf(core::findAsset(ui::art(), name));
  SDL_Surface* picture = IMG_LoadSizedSVG_RW(svg, pixels, pixels);
  SDL_RWclose(svg);
  return Surface(require(picture));
}

}  // namespace clew::desktop
