#pragma once

#include <span>

#include "core/asset.hpp"

namespace clew::ui {

/// The SVG files under assets/art. Each is square.
std::span<const core::Asset> art();

}  // namespace clew::ui
