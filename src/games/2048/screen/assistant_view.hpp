#pragma once

#include "games/2048/play/assistant.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::twenty48 {

/// How the engine's data is coming along, if that is worth saying.
std::string newsOf(const Assistant& assistant);
/// The slider for the speed of autoplay.
void drawSpeed(const ui::Frame& frame, ui::Rect rect, Assistant& assistant);
/// Each direction's value in a hint, as a button that plays it.
void drawValues(const ui::Frame& frame, ui::Rect rect, const Assistant& assistant,
                const std::function<void(core::Direction)>& play);

}  // namespace clew::twenty48
