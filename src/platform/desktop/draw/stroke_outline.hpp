#pragma once

#include <span>
#include <vector>

#include "ui/draw/geometry.hpp"

namespace clew::desktop {

/// The polygon round a line with round joins and ends. It may cross itself, but always winds one way.
std::vector<ui::Vec> strokeOutline(std::span<const ui::Vec> line, float width);

}  // namespace clew::desktop
