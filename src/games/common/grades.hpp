#pragma once

#include "play/training/accuracy.hpp"
#include "ui/widgets/widgets.hpp"

namespace clew::games {

ui::Color colorOf(play::Grade grade);

/// An accuracy in thousandths, as a figure from 0 to 100.
std::string accuracyInWords(int32_t accuracy);

/// Plots the accuracy of these games over time, from the top of `area` down. Returns its height.
float drawAccuracies(const ui::Frame& frame, ui::Rect area, const std::vector<play::RatedGame>& games);

}  // namespace clew::games
