#pragma once

#include "games/dive/play/progress.hpp"

namespace clew::dive {

/// By this time the lamp is lit, and the text and the ship have appeared.
constexpr float kEndingSeconds = 7;

/// Draws the campaign's ending, in which the lighthouse is lit again. `time` is the seconds since it began.
void drawEnding(const ui::Frame& frame, float time, const Progress& progress,
                const std::vector<ui::Button>& buttons);
std::string endingWords(const Progress& progress);

}  // namespace clew::dive
