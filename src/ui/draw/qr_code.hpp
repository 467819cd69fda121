#pragma once

#include "ui/draw/painter.hpp"

namespace clew::ui {

/// The most bytes that the largest code holds.
constexpr size_t kLongestQrText = 2953;

/// Each row has '#' for a dark module. The modules are a whole number of pixels, with the blank border that a
/// reader needs.
void drawQrCode(const Painter& paint, Rect box, const std::vector<std::string>& rows);

}  // namespace clew::ui
