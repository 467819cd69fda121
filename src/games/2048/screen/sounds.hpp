#pragma once

#include "games/2048/rules/rules.hpp"
#include "ui/widgets/host.hpp"

namespace clew::twenty48 {

extern const ui::Sound kBump;
extern const ui::Sound kUndo;
extern const ui::Sound kWin;
extern const ui::Sound kLose;

/// The slide, and its largest merge.
void playMove(ui::Host& host, const std::vector<Slide>& slides);

}  // namespace clew::twenty48
