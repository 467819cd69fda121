#pragma once

#include <span>

#include "ui/draw/painter.hpp"

namespace clew::ui {

/// A line through values from 0 to `most`, across the rectangle. Where they are denser than it can show, each
/// point is the mean of several.
void drawCurve(const Painter& paint, Rect rect, std::span<const int32_t> values, int32_t most, Color color,
               bool filled);

}  // namespace clew::ui
