#pragma once

#include "games/2048/play/assistant.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::twenty48 {

/// How the engine's data is coming along, if that is worth saying.
std::string newsOf(const play::TaskHandle<play::DataProgress>& data);
/// A chance from 0 to 1 as a percentage. An exact one has two decimals. An estimate has as many as tell it
/// from certainty, and is never 100%.
std::string chanceInWords(double chance, bool exact);
/// The slider for the speed of autoplay.
void drawSpeed(const ui::Frame& frame, ui::Rect rect, Assistant& assistant);
/// Each direction's value in a hint, as a button that plays it.
void drawValues(const ui::Frame& frame, ui::Rect rect, const Assistant& assistant, int size,
                const std::function<void(core::Direction)>& play);

}  // namespace clew::twenty48
