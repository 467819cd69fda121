#pragma once

#include "ui/game_view.hpp"

namespace clew::twenty48 {

extern const ui::GameView kView;

}  // namespace clew::twenty48
