#pragma once

#include <optional>

#include "platform/desktop/sdl.hpp"
#include "ui/input/input.hpp"

namespace clew::desktop {

/// A key, mouse or touch event in the arcade's terms. `size` is the window's, in points.
std::optional<ui::Event> translate(const SDL_Event& event, ui::Vec size);

/// Whether this is Ctrl or Cmd with a key: by its letter, or by its place in a layout with no Latin letters.
bool isShortcut(const SDL_Keysym& key, SDL_Keycode letter, SDL_Scancode place);

/// Has prompts name keys as the keyboard's present layout does.
void nameKeys();

}  // namespace clew::desktop
