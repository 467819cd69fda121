#pragma once

#include "games/dive/play/progress.hpp"

namespace clew::dive {

/// After this the lamp is lit, and the words and the ship have come.
constexpr float kEndingSeconds = 7;

/// The lighthouse is lit again. `time` is the seconds since the ending began.
void drawEnding(const ui::Frame& frame, float time, const Progress& progress,
                const std::vector<ui::Button>& buttons);
std::string endingWords(const Progress& progress);

}  // namespace clew::dive
