#pragma once

#include <span>
#include <vector>

#include "ui/draw/geometry.hpp"

namespace clew::desktop {

/// Positive when the outline runs clockwise on the screen.
float signedArea(std::span<const ui::Vec> outline);

/// Cuts a simple polygon into triangles, three indices each. One that crosses itself is covered roughly.
std::vector<size_t> triangulate(std::span<const ui::Vec> outline);

}  // namespace clew::desktop
