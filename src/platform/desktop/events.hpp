#pragma once

#include <optional>

#include "platform/desktop/sdl.hpp"
#include "ui/input.hpp"

namespace clew::desktop {

/// A key, mouse or touch event in the arcade's terms. `size` is the window's, in points.
std::optional<ui::Event> translate(const SDL_Event& event, ui::Vec size);

}  // namespace clew::desktop
