#pragma once

#include <SDL.h>

#include <memory>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace clew::desktop {

template <class T, void (*destroy)(T*)>
struct Destroy {
  void operator()(T* object) const { destroy(object); }
};

template <class T, void (*destroy)(T*)>
using Owned = std::unique_ptr<T, Destroy<T, destroy>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

/// What SDL made, or an Error with SDL's reason.
template <class T>
T* require(T* made) {
  if (made == nullptr) throw core::Error("SDL: {0}", SDL_GetError());
  return made;
}

inline SDL_RWops* streamOf(std::string_view bytes) {
  return require(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
}

/// An environment variable, or "".
inline std::string variable(const char* name) { return SDL_getenv(name) == nullptr ? "" : SDL_getenv(name); }

}  // namespace clew::desktop
