#pragma once

#include "platform/desktop/sdl.hpp"

namespace clew::desktop {

/// A picture from `ui::art()`, at `pixels` a side.
Surface renderPicture(std::string_view name, int pixels);

}  // namespace clew::desktop
