#pragma once

#include "ui/sound/sound.hpp"

namespace clew::cycles {

extern const ui::Sound kReady;
extern const ui::Sound kGo;
extern const ui::Sound kTurn;
extern const ui::Sound kCrash;
extern const ui::Sound kRoundWon;
extern const ui::Sound kMatchWon;
extern const ui::Sound kMatchLost;

}  // namespace clew::cycles
